#pragma once

#include <sys/types.h>

#include "tools/host/terminal_process.h"

namespace sokoscope {

/// What the descendants of a process are doing, from Linux's /proc. `terminal` is the path of
/// theirs. Says nothing of the terminal's own state.
ProcessActivity activity_below(pid_t ancestor, const std::string& terminal);

}  // namespace sokoscope

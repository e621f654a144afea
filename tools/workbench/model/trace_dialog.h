#pragma once

#include <filesystem>

#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Asks for the options of `sokoscope trace`, then reads the file as a game's log.
void ask_for_trace_options(Workbench& workbench, const std::filesystem::path& path);

}  // namespace sokoscope

#pragma once

#include <string>

#include "core/debug/probe/report.h"
#include "core/debug/screen/hints.h"

namespace sokoscope {

/// What was learned, the faults, and the situations that were not reached.
std::string probe_text(const ProbeReport& report);

void print_probe_json(const ProbeReport& report);

/// What follows the error: the game's screen, what was tried and the flags that would help.
std::string failure_text(const ProbeFailure& failure);

}  // namespace sokoscope

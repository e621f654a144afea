#pragma once

#include <filesystem>

#include "core/debug/probe/report.h"
#include "core/model/result.h"

namespace sokoscope {

/// Writes `fault-1-goal-changed.log` and so on, which `trace` and the window read. The folder must
/// exist.
Result<> save_fault_logs(const ProbeReport& report, const std::filesystem::path& folder);

}  // namespace sokoscope

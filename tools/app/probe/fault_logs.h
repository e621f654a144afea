#pragma once

#include <filesystem>

#include "core/model/result.h"
#include "core/probe/report.h"

namespace sokoscope {

/// Writes `fault-1-goal-changed.log` and so on, which `trace` and the window read. The folder must
/// exist.
Result<> save_fault_logs(const probe::Report& report, const std::filesystem::path& folder);

}  // namespace sokoscope

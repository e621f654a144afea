#pragma once

#include <filesystem>

#include "tools/app/probe/run.h"

namespace sokoscope {

/// Writes one page with all its pictures in it: each fault and question with the game's own
/// screenshots beside the expected board, and the tiles that were learned. Or why there is no
/// report.
Result<> save_html_report(const ProbeOutcome& outcome, const std::filesystem::path& path);

}  // namespace sokoscope

#pragma once

#include "tools/check/run.h"

namespace sokoscope {

/// Runs the solver on a grid with one player, by the clock. The result's `level` is not filled in.
LevelResult search_level(const Grid& grid, const SearchOptions& options,
                         const std::stop_token& stop);

}  // namespace sokoscope

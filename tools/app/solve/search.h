#pragma once

#include "tools/app/check/run.h"

namespace sokoscope {

/// "no solution was found within 10 s".
std::string shortage_text(Shortage shortage, const SearchBudget& budget);

/// Runs the solver on a grid with one player, by the clock. The result's `level` is not filled in.
/// For `spare_threads` see SolverLimits.
LevelResult search_level(const Grid& grid, const SearchOptions& options,
                         const std::stop_token& stop, std::function<int()> spare_threads = {});

}  // namespace sokoscope

#pragma once

#include <string>

#include "core/model/grid.h"

namespace sokoscope {

// Each gives a sentence that names the flag which a log seems to need, or nothing.

/// For a grid that is several frames, one under the other.
std::string rows_advice(const Grid& grid);

/// For a grid in which each cell takes several columns.
std::string cell_width_advice(const Grid& grid);

/// For a frame whose goals change only where a box or the player came or went.
std::string hidden_goals_advice(const Grid& before, const Grid& actual);

}  // namespace sokoscope

#pragma once

#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

/// By the grid's indexes: the cells that no wall parts from one of `starts`.
std::vector<bool> flooded_from(const Grid& grid, std::vector<Cell> starts);

/// The cells along the grid's four sides.
std::vector<Cell> edge_of(const Grid& grid);

}  // namespace sokoscope

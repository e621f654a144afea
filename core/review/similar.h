#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

/// How a level is nearly an earlier one.
struct Likeness {
  int earlier = 0;
  int orientation = 0;      ///< in which the earlier one lies as this one does; see `oriented`
  int differences = 0;      ///< cells whose wall, box or goal differs; the player does not count
  std::vector<Cell> cells;  ///< those of them that are on this level's grid, in reading order
};

/// For each grid, an earlier one that is the same but for a few cells, however turned or mirrored:
/// one cell in six of the floor, and at most four. Null grids are passed over. It looks levels up
/// by parts of their boards, so the time grows with their number and not with that of pairs.
std::vector<std::optional<Likeness>> find_similar(std::span<const Grid* const> grids);

}  // namespace sokoscope

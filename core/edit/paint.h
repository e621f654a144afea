#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/edit/region.h"

namespace sokoscope {

enum class Brush : std::uint8_t {
  Wall,
  Floor,   ///< bare floor, whatever was there
  Box,     ///< keeps a goal under it
  Goal,    ///< goes under a box or the player
  Player,  ///< keeps a goal under it, and takes the player from where it was
  BoxOnGoal,
  PlayerOnGoal,
  Erase,  ///< takes the top thing away: a box or the player first, then the goal
};

/// One stroke. Cells off the grid are passed over, a cell that comes twice is painted once, and the
/// player goes only on the last cell.
Grid painted(Grid grid, std::span<const Cell> cells, Brush brush);

/// A straight line, both ends included. Each cell shares a side with the next, so a wall drawn
/// with it has no gap.
std::vector<Cell> line_cells(Cell from, Cell to);

}  // namespace sokoscope

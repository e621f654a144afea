#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/edit/region.h"

namespace sokoscope {

/// A cell has up to three things, from the top down: a piece (box or player), a mark (goal, plate,
/// door or exit) and a surface (hole, hazard or ice). A brush replaces its own, and takes away what
/// cannot stay with it, as nothing can with a hole.
enum class Brush : std::uint8_t {
  Wall,
  Floor,  ///< bare floor, whatever was there
  Box,
  Goal,
  Player,  ///< takes the player from where it was
  BoxOnGoal,
  PlayerOnGoal,
  Erase,  ///< takes the top thing away
  Hole,
  Hazard,
  Ice,
  Plate,
  Door,
  Exit,
};

/// What the brush paints on bare floor.
Flags paint_of(Brush brush, Label label = 0);

/// One stroke. Cells off the grid are passed over, a cell that comes twice is painted once, and the
/// player goes only on the last cell. `label`, of the grid's table, is for the kinds that take one.
Grid painted(Grid grid, std::span<const Cell> cells, Brush brush, Label label = 0);

/// A straight line, both ends included. Each cell shares a side with the next, so a wall drawn
/// with it has no gap.
std::vector<Cell> line_cells(Cell from, Cell to);

}  // namespace sokoscope

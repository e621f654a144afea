#include "core/edit/paint.h"

#include <cstdlib>

namespace sokoscope {
namespace {

Flags brushed(Flags old, Brush brush) {
  const Flags goal = old & kGoal;
  const Flags piece = old & (kBox | kPlayer);
  switch (brush) {
    case Brush::Wall: return kWall;
    case Brush::Box: return kBox | goal;
    case Brush::Goal: return kGoal | piece;
    case Brush::Player: return kPlayer | goal;
    case Brush::BoxOnGoal: return kBox | kGoal;
    case Brush::PlayerOnGoal: return kPlayer | kGoal;
    case Brush::Erase: return piece ? goal : kFloor;
    case Brush::Floor: break;
  }
  return kFloor;
}

}  // namespace

Grid painted(Grid grid, std::span<const Cell> cells, Brush brush) {
  if (brush == Brush::Player || brush == Brush::PlayerOnGoal) {
    while (!cells.empty() && !grid.contains(cells.back())) cells = cells.first(cells.size() - 1);
    if (cells.empty()) return grid;
    for (const Cell cell : grid.find(kPlayer)) grid[cell] &= ~kPlayer;
    cells = cells.last(1);
  }
  const Grid before = grid;
  for (const Cell cell : cells) {
    if (grid.contains(cell)) grid[cell] = brushed(before[cell], brush);
  }
  return grid;
}

std::vector<Cell> line_cells(Cell from, Cell to) {
  const std::int64_t rows = std::abs(to.row - from.row);
  const std::int64_t columns = std::abs(to.column - from.column);
  std::vector<Cell> cells{from};
  for (Cell at = from; at != to; cells.push_back(at)) {
    // Step along the axis whose next cell border the true line crosses first.
    const int rows_done = std::abs(at.row - from.row);
    const int columns_done = std::abs(at.column - from.column);
    if ((2 * columns_done + 1) * rows < (2 * rows_done + 1) * columns) {
      at.column += to.column > from.column ? 1 : -1;
    } else {
      at.row += to.row > from.row ? 1 : -1;
    }
  }
  return cells;
}

}  // namespace sokoscope

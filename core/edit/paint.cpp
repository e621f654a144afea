#include "core/edit/paint.h"

#include <cstdlib>

namespace sokoscope {
namespace {

constexpr Flags kPieceLayer = kWholeBox | kPlayer;
constexpr Flags kMarkLayer = kWholeGoal | labelled(kPlate | kDoor, kLastLabel) | kExit;
constexpr Flags kSurfaceLayer = kHole | kHazard | kIce;

Flags erased(Flags old) {
  for (const Flags layer : {kPieceLayer, kMarkLayer}) {
    if (old & layer) return old & ~layer;
  }
  return kFloor;
}

Flags brushed(Flags old, Flags paint) {
  if (paint == kFloor || paint == kWall || paint == kHole) return paint;
  Flags kept = old & ~(kWall | kUnknown | kHole);
  for (const Flags layer : {kPieceLayer, kMarkLayer, kSurfaceLayer}) {
    if (paint & layer) kept &= ~layer;
  }
  if (paint & kPlayer) kept &= ~kHazard;
  if (paint & kHazard) kept &= ~kPlayer;
  return kept | paint;
}

}  // namespace

Flags paint_of(Brush brush, Label label) {
  switch (brush) {
    case Brush::Wall: return kWall;
    case Brush::Box: return labelled(kBox, label);
    case Brush::Goal: return labelled(kGoal, label);
    case Brush::Player: return kPlayer;
    case Brush::BoxOnGoal: return labelled(kBox, label) | labelled(kGoal, label);
    case Brush::PlayerOnGoal: return kPlayer | labelled(kGoal, label);
    case Brush::Hole: return kHole;
    case Brush::Hazard: return kHazard;
    case Brush::Ice: return kIce;
    case Brush::Plate: return labelled(kPlate, label);
    case Brush::Door: return labelled(kDoor, label);
    case Brush::Exit: return kExit;
    case Brush::Erase:
    case Brush::Floor: break;
  }
  return kFloor;
}

Grid painted(Grid grid, std::span<const Cell> cells, Brush brush, Label label) {
  if (brush == Brush::Player || brush == Brush::PlayerOnGoal) {
    while (!cells.empty() && !grid.contains(cells.back())) cells = cells.first(cells.size() - 1);
    if (cells.empty()) return grid;
    for (const Cell cell : grid.find(kPlayer)) grid[cell] &= ~kPlayer;
    cells = cells.last(1);
  }
  const Grid before = grid;
  for (const Cell cell : cells) {
    if (!grid.contains(cell)) continue;
    grid[cell] = brush == Brush::Erase ? erased(before[cell])
                                       : brushed(before[cell], paint_of(brush, label));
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

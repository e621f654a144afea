#include "core/edit/outline.h"

#include <algorithm>

#include "core/edit/paint.h"

namespace sokoscope {
namespace {

std::vector<bool> flooded(const Grid& grid, std::vector<Cell> pending, Region bounds) {
  std::vector<bool> reached(grid.cells().size());
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!bounds.contains(cell) || (grid[cell] & kWall) || reached[grid.index_of(cell)]) continue;
    reached[grid.index_of(cell)] = true;
    for (const Direction direction : kDirections) pending.push_back(neighbour(cell, direction));
  }
  return reached;
}

}  // namespace

std::vector<bool> walkable_cells(const Grid& grid) {
  return flooded(grid, grid.find(kPlayer), Region::of(grid));
}

std::vector<bool> outside_cells(const Grid& grid) {
  std::vector<bool> outside =
      flooded(grid, rectangle_cells(Region::of(grid), Fill::Outline), Region::of(grid));
  const std::vector<bool> walkable = walkable_cells(grid);
  for (std::size_t index = 0; index < outside.size(); ++index) {
    if (walkable[index] || grid.cells()[index] != kFloor) outside[index] = false;
  }
  return outside;
}

Region content_of(const Grid& grid) {
  Cell first{grid.height(), grid.width()};
  Cell last{-1, -1};
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    if (grid.cells()[index] == kFloor) continue;
    const Cell cell = grid.cell_at(index);
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {cell.row, std::max(last.column, cell.column)};
  }
  return last.row < 0 ? Region::of(grid) : Region::spanning(first, last);
}

Grown walled_in(const Grid& grid) {
  const Region content = content_of(grid);
  std::vector<Cell> seeds = grid.find(kPlayer);
  if (seeds.empty()) seeds = rectangle_cells(content, Fill::Solid);
  const std::vector<bool> inside = flooded(grid, std::move(seeds), content);

  // Within the content the flood stops only at walls, so all that is missing lies just outside.
  std::vector<Cell> walls;
  Cell first = content.corner;
  Cell last = content.last();
  for (const Cell gap : rectangle_cells(content, Fill::Outline)) {
    if (!inside[grid.index_of(gap)]) continue;
    for (const Cell cell : rectangle_cells({{gap.row - 1, gap.column - 1}, 3, 3}, Fill::Outline)) {
      if (content.contains(cell)) continue;
      walls.push_back(cell);
      first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
      last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
    }
  }
  if (walls.empty()) return {grid, {}};
  Grown grown = grown_to_hold(grid, Region::spanning(first, last));
  for (Cell& cell : walls) cell = {cell.row + grown.shift.row, cell.column + grown.shift.column};
  grown.grid = painted(std::move(grown.grid), walls, Brush::Wall);
  return grown;
}

}  // namespace sokoscope

#include "core/edit/outline.h"

#include <algorithm>

#include "core/edit/paint.h"

namespace sokoscope {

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

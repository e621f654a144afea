#include "core/model/region.h"

#include <algorithm>
#include <cstdlib>

namespace sokoscope {

Region Region::spanning(Cell one, Cell other) {
  return {{std::min(one.row, other.row), std::min(one.column, other.column)},
          std::abs(one.row - other.row) + 1,
          std::abs(one.column - other.column) + 1};
}

Region Region::within(const Grid& grid) const {
  const Cell first{std::max(corner.row, 0), std::max(corner.column, 0)};
  return {first, std::max(0, std::min(corner.row + height, grid.height()) - first.row),
          std::max(0, std::min(corner.column + width, grid.width()) - first.column)};
}

std::vector<Cell> rectangle_cells(Region region, Fill fill) {
  std::vector<Cell> cells;
  const Cell first = region.corner;
  const Cell last = region.last();
  for (int row = first.row; row <= last.row; ++row) {
    const bool is_whole = fill == Fill::Solid || row == first.row || row == last.row;
    const int stride = is_whole || region.width < 2 ? 1 : region.width - 1;
    for (int column = first.column; column <= last.column; column += stride) {
      cells.push_back({row, column});
    }
  }
  return cells;
}

std::vector<bool> flooded(const Grid& grid, std::vector<Cell> seeds, Region bounds) {
  std::vector<bool> reached(grid.cells().size());
  while (!seeds.empty()) {
    const Cell cell = seeds.back();
    seeds.pop_back();
    if (!bounds.contains(cell) || (grid[cell] & kWall) || reached[grid.index_of(cell)]) continue;
    reached[grid.index_of(cell)] = true;
    for (const Direction direction : kDirections) seeds.push_back(neighbour(cell, direction));
  }
  return reached;
}

std::vector<bool> walkable_cells(const Grid& grid) { return flooded(grid, grid.find(kPlayer)); }

std::vector<bool> outside_cells(const Grid& grid) {
  std::vector<bool> outside = flooded(grid, edge_of(grid));
  const std::vector<bool> walkable = walkable_cells(grid);
  for (std::size_t index = 0; index < outside.size(); ++index) {
    if (walkable[index] || grid.cells()[index] != kFloor) outside[index] = false;
  }
  return outside;
}

Region content_of(const Grid& grid) {
  const bool has_wall_edge = grid.rules.edge == EdgeRule::Wall;
  if (has_wall_edge && grid.count(kPlayer) == 0) return Region::of(grid);
  const std::vector<bool> walkable = has_wall_edge ? walkable_cells(grid) : std::vector<bool>();
  Cell first{grid.height(), grid.width()};
  Cell last{-1, -1};
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    if (grid.cells()[index] == kFloor && !(has_wall_edge && walkable[index])) continue;
    const Cell cell = grid.cell_at(index);
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {cell.row, std::max(last.column, cell.column)};
  }
  return last.row < 0 ? Region::of(grid) : Region::spanning(first, last);
}

}  // namespace sokoscope

#include "core/format/layers/flood.h"

namespace sokoscope {

std::vector<bool> flooded_from(const Grid& grid, std::vector<Cell> starts) {
  std::vector<bool> is_flooded(grid.cells().size());
  while (!starts.empty()) {
    const Cell cell = starts.back();
    starts.pop_back();
    if (!grid.contains(cell) || (grid[cell] & kWall) || is_flooded[grid.index_of(cell)]) continue;
    is_flooded[grid.index_of(cell)] = true;
    for (const Direction direction : kDirections) starts.push_back(neighbour(cell, direction));
  }
  return is_flooded;
}

std::vector<Cell> edge_of(const Grid& grid) {
  std::vector<Cell> edge;
  for (int row = 0; row < grid.height(); ++row) {
    edge.insert(edge.end(), {{row, 0}, {row, grid.width() - 1}});
  }
  for (int column = 0; column < grid.width(); ++column) {
    edge.insert(edge.end(), {{0, column}, {grid.height() - 1, column}});
  }
  return edge;
}

}  // namespace sokoscope

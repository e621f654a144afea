#include "tools/picture/tile_map.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// Sets `marks` to `value` on all floor that is joined to the seeds.
void spread(const Grid& grid, std::vector<Cell> pending, std::vector<bool>& marks, bool value) {
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!grid.contains(cell) || (grid[cell] & kWall) || marks[grid.index_of(cell)] == value) {
      continue;
    }
    marks[grid.index_of(cell)] = value;
    for (const Direction direction : kDirections) pending.push_back(neighbour(cell, direction));
  }
}

}  // namespace

TileMap::TileMap(const Grid& grid) : grid_(&grid), is_outside_(grid.cells().size()) {
  std::vector<Cell> edge;
  for (int row = 0; row < grid.height(); ++row) {
    edge.insert(edge.end(), {{row, 0}, {row, grid.width() - 1}});
  }
  for (int column = 0; column < grid.width(); ++column) {
    edge.insert(edge.end(), {{0, column}, {grid.height() - 1, column}});
  }
  spread(grid, std::move(edge), is_outside_, true);
  // Through an open border the player can walk there, so it is floor after all.
  spread(grid, grid.find(kPlayer), is_outside_, false);
}

std::optional<Tile> TileMap::ground(Cell cell) const {
  if (has_wall(cell)) {
    const bool open_top = !has_wall(neighbour(cell, Direction::Up));
    if (has_wall(neighbour(cell, Direction::Down))) return open_top ? Tile::WallTop : Tile::Wall;
    return open_top ? Tile::WallAlone : Tile::WallBottom;
  }
  if (is_outside_[grid_->index_of(cell)]) return std::nullopt;
  return (cell.row + cell.column) % 2 == 0 ? Tile::Floor : Tile::FloorAlternate;
}

std::optional<Tile> TileMap::marking(Cell cell) const {
  const Flags flags = (*grid_)[cell];
  if (!(flags & kGoal)) return std::nullopt;
  return flags & kPlayer ? Tile::GoalUnderPlayer : Tile::Goal;
}

std::optional<Tile> TileMap::piece(Cell cell, Direction facing) const {
  const Flags flags = (*grid_)[cell];
  if (flags & kUnknown) return Tile::Unknown;
  if (flags & kPlayer) return player_tile(facing);
  if (flags & kBox) return flags & kGoal ? Tile::BoxOnGoal : Tile::Box;
  return std::nullopt;
}

Image draw_board(const Grid& grid, const TileSet& tiles, Direction facing) {
  const TileMap tile_map(grid);
  const int size = tiles.size();
  Image image(grid.width() * size, grid.height() * size);
  for (int row = 0; row < grid.height(); ++row) {
    for (int column = 0; column < grid.width(); ++column) {
      const Cell cell{row, column};
      for (const auto tile :
           {tile_map.ground(cell), tile_map.marking(cell), tile_map.piece(cell, facing)}) {
        if (tile) image.draw(tiles[*tile], column * size, row * size);
      }
    }
  }
  return image;
}

Image draw_thumbnail(const Grid& grid, int width, int height, int largest_tile,
                     const Palette& palette) {
  if (grid.empty()) return {1, 1};
  const float fit = std::min(static_cast<float>(width) / grid.width(),
                             static_cast<float>(height) / grid.height());
  const int tile = std::clamp(static_cast<int>(fit), 1, std::max(1, largest_tile));
  Image image = draw_board(grid, TileSet(tile, palette));
  if (fit >= 1) return image;
  return image.resized(std::max(1, static_cast<int>(grid.width() * fit)),
                       std::max(1, static_cast<int>(grid.height() * fit)));
}

}  // namespace sokoscope

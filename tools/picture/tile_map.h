#pragma once

#include <optional>
#include <vector>

#include "core/model/grid.h"
#include "tools/picture/tiles.h"

namespace sokoscope {

/// Which tiles show a grid. The window and the exported pictures both ask here, so they agree.
class TileMap {
 public:
  /// `grid` must outlive the map.
  explicit TileMap(const Grid& grid);

  /// Wall or floor; none for the empty space around a level.
  std::optional<Tile> ground(Cell cell) const;

  /// The goal ring, which lies between the ground and what stands on it.
  std::optional<Tile> marking(Cell cell) const;
  std::optional<Tile> piece(Cell cell, Direction facing) const;

 private:
  bool has_wall(Cell cell) const { return grid_->contains(cell) && ((*grid_)[cell] & kWall); }

  const Grid* grid_;
  std::vector<bool> is_outside_;
};

/// The grid at the tiles' size, with nothing behind it.
Image draw_board(const Grid& grid, const TileSet& tiles, Direction facing = Direction::Down);

/// The grid as large as fits, with tiles no larger than `largest_tile`.
Image draw_thumbnail(const Grid& grid, int width, int height, int largest_tile,
                     const Palette& palette);

}  // namespace sokoscope

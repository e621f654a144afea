#pragma once

#include "tools/picture/tile_map.h"
#include "tools/workbench/ui/board/geometry.h"
#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Pieces that are on their way to the next frame, or bumping into something.
struct PieceMotion {
  Direction facing = Direction::Down;
  std::optional<Cell> player;
  std::optional<Cell> box;
  ImVec2 offset;  ///< of both, in cells
};

/// Draws one grid, at a cost that goes by the screen and not by the grid.
class BoardPicture {
 public:
  /// Equal keys must mean equal grids.
  using Key = std::tuple<int, int, int>;
  const Grid& show(const Key& key, const std::function<Grid()>& make);

  /// Overlays go between the two.
  void draw_ground(const Ui& ui, const Geometry& geometry, Direction facing);
  void draw_pieces(const Ui& ui, const Geometry& geometry, const PieceMotion& motion) const;

  /// Whether cells are too many to be drawn one by one.
  static bool is_dense(const Geometry& geometry, const Grid& grid);

 private:
  Key key_{-1, -1, -1};
  Grid grid_;
  std::optional<TileMap> tile_map_;
  Memo<std::tuple<Key, int, int>, Texture> whole_;
};

}  // namespace sokoscope

#pragma once

#include <map>

#include "tools/picture/tile_map.h"
#include "tools/workbench/ui/board/geometry.h"
#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Pieces that are on their way to the next frame, or bumping into something.
struct PieceMotion {
  struct Piece {
    Cell cell;
    ImVec2 offset;   ///< in cells
    float size = 1;  ///< less for a box that sinks into a hole
  };

  Direction facing = Direction::Down;
  std::vector<Piece> pieces{};
};

/// Draws one grid, at a cost that goes by the screen and not by the grid.
class BoardPicture {
 public:
  /// Equal keys must mean equal grids.
  using Key = std::tuple<int, int, int>;
  const Grid& show(const Key& key, const std::function<Grid()>& make);

  /// Overlays go between the two. With `moves_doors`, doors take a moment to open or shut.
  void draw_ground(const Ui& ui, const Geometry& geometry, Direction facing,
                   bool moves_doors = false);
  void draw_pieces(const Ui& ui, const Geometry& geometry, const PieceMotion& motion) const;

  /// Whether cells are too many to be drawn one by one.
  static bool is_dense(const Geometry& geometry, const Grid& grid);

 private:
  void draw_doors(const Ui& ui, const Geometry& geometry, bool moves_doors);

  Key key_{-1, -1, -1};
  Grid grid_;
  std::optional<TileMap> tile_map_;
  Memo<std::tuple<Key, int, int>, Texture> whole_;
  std::map<Cell, float> doors_;  ///< how far each that is in view is shut, from 0 to 1
};

}  // namespace sokoscope

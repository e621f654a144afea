#include "tools/workbench/ui/board/board_picture.h"

namespace sokoscope {

const Grid& BoardPicture::show(const Key& key, const std::function<Grid()>& make) {
  if (std::exchange(key_, key) != key) {
    grid_ = make();
    tile_map_.emplace(grid_);
  }
  return grid_;
}

bool BoardPicture::is_dense(const Geometry& geometry, const Grid& grid) {
  constexpr int kMostQuads = 12'000;
  const Region visible = geometry.visible(grid);
  return geometry.tile < 2 || visible.width * visible.height > kMostQuads;
}

void BoardPicture::draw_ground(const Ui& ui, const Geometry& geometry, Direction facing) {
  if (grid_.empty()) return;
  if (is_dense(geometry, grid_)) {
    constexpr int kLargestSide = 2'000;
    const int size = std::max(1, std::min(static_cast<int>(geometry.tile),
                                          kLargestSide / std::max(grid_.width(), grid_.height())));
    const Texture& whole = whole_.get({key_, size, ui.art.revision()},
                                      [&] { return ui.art.board(grid_, size, facing); });
    return ui.painter.image(whole, geometry.rect_of(Region::of(grid_)));
  }
  for_each_cell(geometry.visible(grid_), [&](Cell cell) {
    for (const std::optional<Tile> tile : {tile_map_->ground(cell), tile_map_->marking(cell)}) {
      if (tile) ui.art.draw(ui.painter, *tile, geometry.rect_of(cell));
    }
  });
}

void BoardPicture::draw_pieces(const Ui& ui, const Geometry& geometry,
                               const PieceMotion& motion) const {
  if (grid_.empty() || is_dense(geometry, grid_)) return;
  for_each_cell(geometry.visible(grid_), [&](Cell cell) {
    const std::optional<Tile> tile = tile_map_->piece(cell, motion.facing);
    if (!tile) return;
    const float pixels = cell == motion.player || cell == motion.box ? geometry.tile : 0;
    ui.art.draw(ui.painter, *tile,
                geometry.rect_of(cell).moved(std::round(motion.offset.x * pixels),
                                             std::round(motion.offset.y * pixels)));
  });
}

}  // namespace sokoscope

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

void BoardPicture::draw_ground(const Ui& ui, const Geometry& geometry, Direction facing,
                               bool moves_doors) {
  if (grid_.empty()) return;
  if (is_dense(geometry, grid_)) {
    constexpr int kLargestSide = 2'000;
    const int size = std::max(1, std::min(static_cast<int>(geometry.tile),
                                          kLargestSide / std::max(grid_.width(), grid_.height())));
    const Texture& whole = whole_.get({key_, size, ui.art.revision()},
                                      [&] { return ui.art.board(grid_, size, facing); });
    return ui.painter.image(whole, geometry.rect_of(Region::of(grid_)));
  }
  // Sprite by sprite from the bottom up, as each change of texture costs a draw call.
  std::map<Sprite, std::vector<Cell>> layers;
  for_each_cell(geometry.visible(grid_), [&](Cell cell) {
    for (const Sprite sprite : tile_map_->below(cell)) layers[sprite].push_back(cell);
  });
  const auto draw = [&](auto first, auto last) {
    for (; first != last; ++first) {
      for (const Cell cell : first->second)
        ui.art.draw(ui.painter, first->first, geometry.rect_of(cell));
    }
  };
  draw(layers.begin(), layers.lower_bound({Tile::Door}));
  draw_doors(ui, geometry, moves_doors);
  draw(layers.lower_bound({Tile::Goal}), layers.end());
}

/// A door rises out of its doorway, as a portcullis does.
void BoardPicture::draw_doors(const Ui& ui, const Geometry& geometry, bool moves_doors) {
  constexpr float kSecondsToOpen = 0.16F;
  // The first frame after a rest has lasted as long as the rest.
  const float stride = std::min(ImGui::GetIO().DeltaTime / kSecondsToOpen, 0.34F);
  const std::map<Cell, float> before = std::exchange(doors_, {});
  for_each_cell(geometry.visible(grid_), [&](Cell cell) {
    if (!(grid_[cell] & kDoor)) return;
    const float wanted = tile_map_->is_shut(cell) ? 1 : 0;
    const auto was = moves_doors ? before.find(cell) : before.end();
    const float shut = doors_[cell] =
        was == before.end() ? wanted
                            : std::clamp(wanted, was->second - stride, was->second + stride);
    ui.requests.is_animating |= shut != wanted;
    if (shut == 0) return;
    const Rect rect = geometry.rect_of(cell);
    std::optional<Clip> clip;
    if (shut < 1) clip.emplace(rect);
    ui.art.draw(ui.painter, tile_map_->sprite_of(Tile::Door, grid_[cell], kDoor),
                rect.moved(0, std::round((shut - 1) * geometry.tile)));
  });
}

void BoardPicture::draw_pieces(const Ui& ui, const Geometry& geometry,
                               const PieceMotion& motion) const {
  if (grid_.empty() || is_dense(geometry, grid_)) return;
  std::map<Sprite, std::vector<Cell>> layers;
  for_each_cell(geometry.visible(grid_), [&](Cell cell) {
    const bool stands_still =
        (grid_[cell] & (kBox | kPlayer | kUnknown)) &&
        std::ranges::count(motion.pieces, cell, &PieceMotion::Piece::cell) == 0;
    if (!stands_still) return;
    for (const Sprite sprite : tile_map_->all(cell, motion.facing)) {
      if (sprite.tile >= Tile::Box) layers[sprite].push_back(cell);
    }
  });
  for (const auto& [sprite, cells] : layers) {
    for (const Cell cell : cells) ui.art.draw(ui.painter, sprite, geometry.rect_of(cell));
  }
  for (const PieceMotion::Piece& piece : motion.pieces) {
    const std::optional<Sprite> sprite = tile_map_->piece(piece.cell, motion.facing);
    if (!sprite) continue;
    ui.art.draw(ui.painter, *sprite,
                geometry.rect_of(piece.cell)
                    .moved(std::round(piece.offset.x * geometry.tile),
                           std::round(piece.offset.y * geometry.tile)),
                piece.size);
  }
}

}  // namespace sokoscope

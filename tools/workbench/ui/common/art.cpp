#include "tools/workbench/ui/common/art.h"

#include "tools/picture/tile_map.h"

namespace sokoscope {

void Art::use(const Palette& palette, std::shared_ptr<const Image> sheet) {
  if (palette == palette_ && sheet == sheet_) return;
  palette_ = palette;
  sheet_ = std::move(sheet);
  textures_.clear();
  ++revision_;
}

void Art::draw(const Painter& painter, Sprite sprite, Rect rect, float share) {
  constexpr std::size_t kMostSizes = 8;
  const int size = std::max(1, static_cast<int>(std::ceil(rect.width() - 0.01F)));
  if (!textures_.contains(size) && textures_.size() >= kMostSizes) textures_.clear();
  const auto [entry, is_new] = textures_[size].try_emplace(sprite);
  if (is_new) entry->second = Texture(graphics_, draw_sprite(sprite, size, palette_, sheet_.get()));
  painter.image(entry->second, rect.inset(rect.width() * (1 - share) / 2));
}

void Art::draw_cell(const Painter& painter, Flags flags, Rect rect, const Labels& labels) {
  Grid grid(1, 1);
  grid.labels = labels;
  grid[{0, 0}] = flags;
  draw(painter, {Tile::Floor}, rect);
  for (const Sprite sprite : TileMap(grid).all({0, 0}, Direction::Down))
    draw(painter, sprite, rect);
}

Texture Art::board(const Grid& grid, int tile_size, Direction facing) {
  return {graphics_, draw_board(grid, TileSet(tile_size, palette_, sheet_.get()), facing)};
}

Texture Art::thumbnail(const Grid& grid, Rect rect, int largest_tile) {
  if (grid.empty() || rect.empty()) return {};
  return {graphics_, draw_thumbnail(grid, static_cast<int>(rect.width()),
                                    static_cast<int>(rect.height()), largest_tile, palette_)};
}

}  // namespace sokoscope

#include "tools/workbench/ui/common/art.h"

#include "tools/picture/tile_map.h"

namespace sokoscope {
namespace {

constexpr int kAtlasSide = 4;
static_assert(kAtlasSide * kAtlasSide >= kTileCount);

Image atlas_of(const TileSet& tiles) {
  Image atlas(tiles.size() * kAtlasSide, tiles.size() * kAtlasSide);
  for (int index = 0; index < kTileCount; ++index) {
    atlas.draw(tiles[static_cast<Tile>(index)], index % kAtlasSide * tiles.size(),
               index / kAtlasSide * tiles.size());
  }
  return atlas;
}

}  // namespace

void Art::use(const Palette& palette, std::shared_ptr<const Image> sheet) {
  if (palette == palette_ && sheet == sheet_) return;
  palette_ = palette;
  sheet_ = std::move(sheet);
  atlases_.clear();
  ++revision_;
}

void Art::draw(const Painter& painter, Tile tile, Rect rect) {
  constexpr std::size_t kMostAtlases = 8;
  const int size = std::max(1, static_cast<int>(std::ceil(rect.width() - 0.01F)));
  if (!atlases_.contains(size)) {
    if (atlases_.size() >= kMostAtlases) atlases_.clear();
    atlases_[size] = Texture(graphics_, atlas_of(TileSet(size, palette_, sheet_.get())));
  }
  constexpr float kShare = 1.F / kAtlasSide;
  const int column = static_cast<int>(tile) % kAtlasSide;
  const int row = static_cast<int>(tile) / kAtlasSide;
  painter.image(atlases_[size], rect, Rect::at({column * kShare, row * kShare}, kShare, kShare));
}

void Art::draw_cell(const Painter& painter, Flags flags, Rect rect) {
  Grid grid(1, 1);
  grid[{0, 0}] = flags;
  const TileMap tile_map(grid);
  draw(painter, (flags & kWall) != 0 ? Tile::WallAlone : Tile::Floor, rect);
  for (const auto tile : {tile_map.marking({0, 0}), tile_map.piece({0, 0}, Direction::Down)}) {
    if (tile) draw(painter, *tile, rect);
  }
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

#include "tools/picture/tiles.h"

#include <fmt/core.h>

#include <optional>

#include "tools/picture/mechanic_art.h"
#include "tools/picture/shapes.h"

namespace sokoscope {
namespace {

Image wall_art(int size, const Palette& palette, bool open_top, bool open_bottom) {
  Image image(size, size, palette.wall);
  if (size < kSmallestWithDetail) return image;
  const int light = std::max(1, size / 16);
  const int shade = std::max(1, size / 8);
  if (open_top) image.draw(Image(size, light, palette.wall_light), 0, 0);
  if (open_bottom) image.draw(Image(size, shade, palette.wall_shade), 0, size - shade);
  return image;
}

Image goal_art(int size, const Palette& palette, float radius) {
  using namespace shapes;
  Image image(size, size);
  if (size < kSmallestWithDetail) {
    fill(image, disc(kCentre, radius + 0.08F), palette.goal);
  } else {
    fill(image, outline(disc(kCentre, radius), std::max(0.052F, 1.3F / size)), palette.goal);
  }
  return image;
}

/// A cross or a tick tells a loose box from a placed one without colour.
Image box_art(int size, const Palette& palette, bool is_placed) {
  using namespace shapes;
  Image image(size, size);
  fill(image, square(kCentre, 0.4F, 0.09F), is_placed ? palette.goal : palette.box);
  if (size < kSmallestWithDetail) return image;
  const Colour marking = is_placed ? palette.goal_marking : palette.box_marking;
  const float line = std::max(0.04F, 1.F / size);
  fill(image, outline(square(kCentre, 0.275F, 0.02F), line), marking);
  if (is_placed) {
    fill(image, stroke({0.35F, 0.51F}, {0.46F, 0.62F}, line * 1.4F), marking);
    fill(image, stroke({0.46F, 0.62F}, {0.66F, 0.39F}, line * 1.4F), marking);
  } else {
    fill(image, stroke({0.24F, 0.24F}, {0.76F, 0.76F}, line), marking);
    fill(image, stroke({0.76F, 0.24F}, {0.24F, 0.76F}, line), marking);
  }
  return image;
}

Image player_art(int size, const Palette& palette, Direction facing) {
  using namespace shapes;
  Image image(size, size);
  fill(image, disc(kCentre, size < kSmallestWithDetail ? 0.42F : 0.34F), palette.player);
  if (size < kSmallestWithDetail) return image;
  const Cell gaze = neighbour({}, facing);
  for (const float side : {-0.115F, 0.115F}) {
    const Point eye{0.5F + side + 0.08F * gaze.column, 0.46F + 0.09F * gaze.row};
    fill(image, disc(eye, 0.085F), Colour::rgb(0xffffff));
    fill(image, disc({eye.x + 0.03F * gaze.column, eye.y + 0.03F * gaze.row}, 0.042F),
         kDarkPalette.backdrop);
  }
  return image;
}

Image unknown_art(int size, const Palette& palette) {
  using namespace shapes;
  Image image(size, size);
  fill(image, square(kCentre, 0.4F, 0.09F), palette.fault.faded(0.22F));
  fill(image, stroke({0.5F, 0.29F}, {0.5F, 0.54F}, 0.09F), palette.fault);
  fill(image, disc({0.5F, 0.7F}, 0.055F), palette.fault);
  return image;
}

Image own_art(Tile tile, int size, const Palette& palette) {
  switch (tile) {
    case Tile::Floor: return {size, size, palette.floor};
    case Tile::FloorAlternate: return {size, size, palette.floor_alternate};
    case Tile::Wall: return wall_art(size, palette, false, false);
    case Tile::WallTop: return wall_art(size, palette, true, false);
    case Tile::WallBottom: return wall_art(size, palette, false, true);
    case Tile::WallAlone: return wall_art(size, palette, true, true);
    case Tile::Goal: return goal_art(size, palette, 0.175F);
    case Tile::GoalUnderPlayer: return goal_art(size, palette, 0.42F);
    case Tile::Box: return box_art(size, palette, false);
    case Tile::BoxOnGoal: return box_art(size, palette, true);
    case Tile::PlayerUp: return player_art(size, palette, Direction::Up);
    case Tile::PlayerRight: return player_art(size, palette, Direction::Right);
    case Tile::PlayerDown: return player_art(size, palette, Direction::Down);
    case Tile::PlayerLeft: return player_art(size, palette, Direction::Left);
    case Tile::Unknown: return unknown_art(size, palette);
    default: return mechanic_art({tile}, size, palette);
  }
}

/// Which square of a user's sheet stands for a tile.
std::optional<int> sheet_square_of(Tile tile) {
  if (tile <= Tile::WallAlone) return tile < Tile::Wall ? 0 : 1;
  if (tile == Tile::Goal || tile == Tile::GoalUnderPlayer) return 2;
  if (tile == Tile::Box) return 3;
  if (tile == Tile::BoxOnGoal) return 4;
  if (tile >= Tile::PlayerUp && tile <= Tile::PlayerLeft) return 5;
  return std::nullopt;
}

}  // namespace

Result<Image> decode_tile_sheet(std::string_view bytes) {
  Result<Image> sheet = decode_image(bytes);
  if (!sheet || sheet->width() == sheet->height() * kSheetTiles) return sheet;
  return Error{fmt::format(
      "a tile sheet is one row of {} squares (floor, wall, goal, box, box on goal, player), but "
      "this picture is {}x{}",
      kSheetTiles, sheet->width(), sheet->height())};
}

Image draw_sprite(Sprite sprite, int size, const Palette& palette, const Image* sheet) {
  if (sprite.label != 0 || sprite.own_symbol != 0) return mechanic_art(sprite, size, palette);
  const std::optional<int> index = sheet_square_of(sprite.tile);
  if (sheet == nullptr || !index) return own_art(sprite.tile, size, palette);
  const int side = sheet->height();
  return resized(sheet->part(*index * side, 0, side, side), size, size);
}

const Image& TileSet::operator[](Sprite sprite) const {
  const auto [entry, is_new] = drawn_.try_emplace(sprite);
  if (is_new) entry->second = draw_sprite(sprite, size_, palette_, sheet_);
  return entry->second;
}

Image draw_icon(int size) {
  using namespace shapes;
  constexpr Point kLens{0.45F, 0.45F};
  Image image(size, size);
  fill(image, square(kCentre, 0.48F, 0.18F), kDarkPalette.floor);
  const int box_size = size * 2 / 5;
  const int corner = static_cast<int>(kLens.x * size) - box_size / 2;
  image.draw(box_art(box_size, kDarkPalette, false), corner, corner);
  fill(image, outline(disc(kLens, 0.29F), 0.06F), kDarkPalette.player);
  fill(image, stroke({0.68F, 0.68F}, {0.82F, 0.82F}, 0.1F), kDarkPalette.player);
  return image;
}

}  // namespace sokoscope

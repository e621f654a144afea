#pragma once

#include <array>

#include "core/model/cell.h"
#include "tools/picture/palette.h"

namespace sokoscope {

enum class Tile : std::uint8_t {
  Floor,
  FloorAlternate,
  Wall,  ///< between two others; the next three have an open top, bottom, or both
  WallTop,
  WallBottom,
  WallAlone,
  Goal,
  GoalUnderPlayer,
  Box,
  BoxOnGoal,
  PlayerUp,  ///< the four in the order of Direction
  PlayerRight,
  PlayerDown,
  PlayerLeft,
  Unknown,
};
inline constexpr int kTileCount = static_cast<int>(Tile::Unknown) + 1;

constexpr Tile player_tile(Direction facing) {
  return static_cast<Tile>(static_cast<int>(Tile::PlayerUp) + static_cast<int>(facing));
}

/// A user's tile sheet is one row of this many squares: floor, wall, goal, box, box on goal,
/// player.
inline constexpr int kSheetTiles = 6;
Result<Image> decode_tile_sheet(std::string_view bytes);

/// Every tile at one size. Our art is drawn from shapes, so it is sharp at any size.
class TileSet {
 public:
  /// A `sheet`, from decode_tile_sheet, replaces our art.
  TileSet(int size, const Palette& palette, const Image* sheet = nullptr);

  int size() const { return tiles_.front().width(); }
  const Image& operator[](Tile tile) const { return tiles_[static_cast<int>(tile)]; }

 private:
  std::array<Image, kTileCount> tiles_;
};

/// The program's icon: a box under a magnifying glass.
Image draw_icon(int size);

}  // namespace sokoscope

#pragma once

#include <map>

#include "core/model/cell.h"
#include "core/model/kinds.h"
#include "tools/picture/palette.h"

namespace sokoscope {

/// From the bottom up, as they lie on a cell. Each group of four is in the order of Direction.
enum class Tile : std::uint8_t {
  Floor,
  FloorAlternate,
  Wall,  ///< between two others; the next three have an open top, bottom, or both
  WallTop,
  WallBottom,
  WallAlone,
  Ice,
  Hazard,
  Hole,
  Exit,
  Plate,
  PlatePressed,
  Doorway,
  Door,  ///< what shuts a doorway
  Goal,
  GoalUnderPlayer,
  EdgeUp,  ///< a rim, where the edge of the board is its wall
  EdgeRight,
  EdgeDown,
  EdgeLeft,
  Box,
  BoxOnGoal,
  PlayerUp,
  PlayerRight,
  PlayerDown,
  PlayerLeft,
  Unknown,
  GoalBadge,  ///< these two show what a piece hides
  PlateBadge,
};
inline constexpr int kTileCount = static_cast<int>(Tile::PlateBadge) + 1;

/// In pixels. A smaller tile is a plain patch of colour.
inline constexpr int kSmallestWithDetail = 12;

/// A tile in the colour of a label, and with its letter.
struct Sprite {
  Tile tile = Tile::Floor;
  Label label = 0;
  char letter = 0;
  Flags own_symbol = 0;  ///< for Tile::Unknown; see own_symbol.h

  auto operator<=>(const Sprite&) const = default;
};

constexpr Tile player_tile(Direction facing) {
  return static_cast<Tile>(static_cast<int>(Tile::PlayerUp) + static_cast<int>(facing));
}

/// A user's tile sheet is one row of this many squares: floor, wall, goal, box, box on goal,
/// player.
inline constexpr int kSheetTiles = 6;
Result<Image> decode_tile_sheet(std::string_view bytes);

/// Our art is drawn from shapes, so it is sharp at any size. A `sheet`, from decode_tile_sheet,
/// replaces it for the tiles that it has, unless they have a label.
Image draw_sprite(Sprite sprite, int size, const Palette& palette, const Image* sheet = nullptr);

/// The sprites at one size, each drawn when it is first asked for. It is for one thread.
class TileSet {
 public:
  /// `sheet` must outlive the set.
  TileSet(int size, const Palette& palette, const Image* sheet = nullptr)
      : size_(size), palette_(palette), sheet_(sheet) {}

  int size() const { return size_; }
  const Image& operator[](Sprite sprite) const;

 private:
  int size_;
  Palette palette_;
  const Image* sheet_;
  mutable std::map<Sprite, Image> drawn_;
};

/// The program's icon: a box under a magnifying glass.
Image draw_icon(int size);

}  // namespace sokoscope

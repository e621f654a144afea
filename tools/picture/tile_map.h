#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "core/model/grid.h"
#include "core/model/label_marks.h"
#include "tools/picture/tiles.h"

namespace sokoscope {

/// The sprites of one cell, from the bottom up.
class SpriteStack {
 public:
  void add(Sprite sprite) { sprites_[size_++] = sprite; }
  const Sprite* begin() const { return sprites_.data(); }
  const Sprite* end() const { return sprites_.data() + size_; }

  bool operator==(const SpriteStack&) const = default;
  bool operator<(const SpriteStack& other) const {
    return std::ranges::lexicographical_compare(*this, other);
  }

 private:
  std::array<Sprite, 16> sprites_{};
  std::uint8_t size_ = 0;
};

/// Which tiles show a grid. The window and the exported pictures both ask here, so they agree.
class TileMap {
 public:
  /// `grid` must outlive the map.
  explicit TileMap(const Grid& grid);

  /// Wall or floor; none for the empty space around a level.
  std::optional<Tile> ground(Cell cell) const;

  /// The ground, and all that lies on it and does not move.
  SpriteStack below(Cell cell) const;
  std::optional<Sprite> piece(Cell cell, Direction facing) const;

  /// `below`, the piece, and badges for a goal or plate that the piece hides.
  SpriteStack all(Cell cell, Direction facing) const;

  /// Whether the cell has a door that is shut. It asks for no player, as the editor may have none.
  bool is_shut(Cell cell) const;

  /// The cell in two characters: the symbol of its topmost kind, then the letter of its label or
  /// else the symbol of what lies below. An open door is `/`, and a box on a wrong goal `!`.
  std::string text(Cell cell) const;

  /// `tile` with the label that `kind` has in `flags`.
  Sprite sprite_of(Tile tile, Flags flags, Flags kind) const;

 private:
  bool has_wall(Cell cell) const { return grid_->contains(cell) && ((*grid_)[cell] & kWall); }

  const Grid* grid_;
  std::vector<bool> is_outside_;
  LabelLetters letters_;
  std::bitset<kLastLabel + 1> is_pressed_;  ///< by label: one of its plates is
};

/// The label that tells most about a cell: that of its box, else its goal, else its plate or door.
Label top_label(Flags cell);

/// The grid at the tiles' size, with nothing behind it.
Image draw_board(const Grid& grid, const TileSet& tiles, Direction facing = Direction::Down);

/// The grid as large as fits, with tiles no larger than `largest_tile`.
Image draw_thumbnail(const Grid& grid, int width, int height, int largest_tile,
                     const Palette& palette);

}  // namespace sokoscope

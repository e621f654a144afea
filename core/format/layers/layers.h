#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

// A level as a game keeps it: layers of tiles, objects or coordinates. A format's reader only says
// what stands where and what it is called; composition.h makes the board of that.

/// Rows and columns in the game's own coordinates, both ends included.
struct CellRange {
  int top = 1 << 30;
  int left = 1 << 30;
  int bottom = -(1 << 30);
  int right = -(1 << 30);

  static CellRange of_size(Cell corner, int height, int width);

  bool empty() const { return bottom < top || right < left; }
  int height() const { return empty() ? 0 : bottom - top + 1; }
  int width() const { return empty() ? 0 : right - left + 1; }
  Cell corner() const { return {top, left}; }
  bool contains(Cell cell) const;
  void include(Cell cell);
  void include(const CellRange& other);
};

/// No coordinate, in cells or pixels, is further from 0, so sums of a few fit an int.
inline constexpr int kFarthest = 100'000'000;

/// The cell along one axis that holds `position`. A position that misses the edge of a cell by a
/// rounding error counts as on it.
int cell_along(double position, double cell_size);

/// "layer2:1": what a legend calls a value of an upper grid, where the lowest has that value too.
/// `layer` counts from 0.
std::string with_layer(int layer, std::string_view value);
std::string_view without_layer(std::string_view value);

/// One sort of thing on a layer: a tile, a class of object, a value of a grid.
struct GameTile {
  std::vector<std::string> values;  ///< what a legend may call it; the first is shown to users
  std::vector<std::string> names;   ///< its own, the most telling first
  std::vector<std::string> hints;   ///< such as its picture's name, which other tiles may share
  std::optional<Flags> meaning;     ///< where the format itself says what it is
  std::string spelling;             ///< how it is written into a grid
  bool is_gap = false;              ///< it marks a cell that the layer leaves empty

  std::optional<bool> is_solid{};  ///< by a collision shape or a property
  bool blocks_in_part = false;     ///< its shape leaves the middle of the cell, or one way, free
  std::string type{};              ///< the class that the author gave it; also among `names`

  /// Such as its tile number or its scene. Two boxes that differ in one may be of two kinds.
  std::map<std::string, std::string> looks{};
  std::map<std::string, std::string> properties{};  ///< those that say nothing of the above

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  auto operator<=>(const GameTile&) const = default;
};

struct Placement {
  Cell cell;
  int tile = 0;              ///< among the layer's tiles
  std::uint32_t offset = 0;  ///< of where it is written in the file's text
};

struct TileLayer {
  std::vector<std::string> names;  ///< its own, then those of the groups that it is in
  bool is_grid = true;             ///< a cell holds one tile; otherwise it is a list of things
  std::vector<GameTile> tiles;
  std::vector<Placement> placements;
};

struct LayeredLevel {
  std::vector<TileLayer> layers;      ///< from the bottom up
  std::vector<GameTile> spare_tiles;  ///< that an edit may put on a grid
  CellRange extent;                   ///< the size that the file declares, if it does
  bool void_is_wall = false;          ///< the player can walk only where a layer has something
  std::size_t offset = 0;
};

}  // namespace sokoscope

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/model/cell.h"

namespace sokoscope {

/// What one cell holds, as a sum of the flags below.
using Flags = std::uint8_t;
inline constexpr Flags kFloor = 0;
inline constexpr Flags kWall = 1;
inline constexpr Flags kGoal = 2;
inline constexpr Flags kBox = 4;
inline constexpr Flags kPlayer = 8;
inline constexpr Flags kUnknown = 16;  ///< a symbol that means nothing; it plays as floor

/// The usual symbol, one of `#@+$*.` and space; `?` for an unknown one.
char symbol_of(Flags flags);

/// The meaning of a usual symbol or of its stand-ins `-_pPbB`; kUnknown for any other.
Flags flags_of(char symbol);

/// "box on goal".
std::string_view describe(Flags flags);

/// A rectangle of cells that need not obey any rule: a level as written, or one frame of a game.
class Grid {
 public:
  Grid() = default;
  Grid(int height, int width)
      : height_(height), width_(width), cells_(static_cast<std::size_t>(height) * width) {}

  /// Takes the rows as they are, indentation included; short ones are filled with floor.
  static Grid from_rows(const std::vector<std::string>& rows);

  int height() const { return height_; }
  int width() const { return width_; }
  bool empty() const { return cells_.empty(); }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < height_ && cell.column >= 0 && cell.column < width_;
  }

  /// The cell must be on the grid.
  Flags operator[](Cell cell) const { return cells_[index_of(cell)]; }
  Flags& operator[](Cell cell) { return cells_[index_of(cell)]; }

  /// Row after row; `index_of` and `cell_at` translate.
  std::span<const Flags> cells() const { return cells_; }
  int index_of(Cell cell) const { return cell.row * width_ + cell.column; }
  Cell cell_at(int index) const { return {index / width_, index % width_}; }

  /// How many cells, and which in reading order, hold every one of `flags`.
  int count(Flags flags) const;
  std::vector<Cell> find(Flags flags) const;

  /// The part that starts at `corner`; what lies off this grid comes out as floor.
  Grid window(Cell corner, int height, int width) const;

  /// In the usual symbols, without trailing spaces.
  std::vector<std::string> rows() const;

  std::size_t hash() const;
  bool operator==(const Grid&) const = default;

 private:
  int height_ = 0;
  int width_ = 0;
  std::vector<Flags> cells_;
};

/// The cells of `after` that differ from `before`, which may have another size.
std::vector<Cell> changed_cells(const Grid& before, const Grid& after);

}  // namespace sokoscope

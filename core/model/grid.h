#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/model/cell.h"
#include "core/model/kinds.h"
#include "core/model/ruleset.h"

namespace sokoscope {

/// A rectangle of cells that need not obey any rule: a level as written, or one frame of a game.
/// It carries the rules that it is played by.
class Grid {
 public:
  Grid() = default;
  Grid(int height, int width)
      : height_(height), width_(width), cells_(static_cast<std::size_t>(height) * width) {}

  /// Takes the rows as they are, indentation included; short ones are filled with floor.
  static Grid from_rows(const std::vector<std::string>& rows);

  /// All floor, with this grid's rules and labels.
  Grid blank(int height, int width) const;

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

  /// The sum of all its cells' flags.
  Flags kinds() const;

  /// The part that starts at `corner`; what lies off this grid comes out as floor.
  Grid window(Cell corner, int height, int width) const;

  /// By `symbol_of`, without trailing spaces.
  std::vector<std::string> rows() const;

  std::size_t hash() const;

  /// Labels are compared by their names.
  bool operator==(const Grid& other) const;

  Ruleset rules;
  Labels labels;

 private:
  int height_ = 0;
  int width_ = 0;
  std::vector<Flags> cells_;
};

/// The cells of `after` that differ from `before`, which may have another size.
std::vector<Cell> changed_cells(const Grid& before, const Grid& after);

}  // namespace sokoscope

#pragma once

#include <optional>
#include <unordered_set>

#include "core/screen/screen.h"

namespace sokoscope::screen {

/// A rectangle of a screen or of a grid.
struct CellArea {
  Cell corner;
  int height = 0;
  int width = 0;

  static CellArea around(Cell cell) { return {cell, 1, 1}; }

  bool contains(Cell cell) const {
    return cell.row >= corner.row && cell.row < corner.row + height &&
           cell.column >= corner.column && cell.column < corner.column + width;
  }

  /// Grows to hold the cell.
  void include(Cell cell);

  /// In reading order.
  std::vector<Cell> cells() const;
};

/// Finds how far down or up a board has moved since the first screen, as it does in a game that
/// scrolls or prints a message above it. Of several copies it finds the last.
class BoardLocator {
 public:
  /// Before the board's place is known.
  explicit BoardLocator(const Screen& first);

  /// A board that is mostly blank is found by the text around it.
  BoardLocator(const Screen& first, const CellArea& board);

  /// In rows downwards; none where too little of the board is to be seen.
  std::optional<int> find(const Screen& screen) const;

 private:
  struct Landmark {
    Cell place;
    Glyph glyph;
    bool is_repeated = false;  ///< also above or below, as in boards and seldom in text
  };

  template <typename Wanted>
  void take_landmarks(const Screen& first, Wanted wanted);
  int score(const Screen& screen, int shift) const;
  int height_matched(const Screen& screen, int shift) const;

  std::vector<Landmark> landmarks_;
  std::unordered_set<char32_t> codes_;
  int least_score_ = 0;
};

}  // namespace sokoscope::screen

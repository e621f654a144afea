#pragma once

#include <string_view>

#include "core/format/alphabet.h"

namespace sokoscope {

/// How much a line is like a row and how much like a title, however many strays it has.
struct LineLook {
  int width = 0;  ///< in cells, up to the last that is not blank
  int walls = 0;
  int pieces = 0;  ///< players, boxes and goals; not the letters that stand in for them
  int strays = 0;
  bool has_player = false;
  bool has_box = false;  ///< off a goal, since a star is mostly an ornament
  bool has_goal = false;
  bool has_gap = false;    ///< a blank between two other cells
  bool is_framed = false;  ///< it starts and ends with a wall
  bool is_wordy = false;   ///< apart from its walls, it is mostly words or a number

  /// `separator` is that of a row of values, or NUL for one symbol a cell.
  static LineLook of(std::string_view line, char separator, const Alphabet& alphabet);

  /// As a board does whose line breaks were lost.
  bool holds_whole_board() const { return walls >= 8 && has_player && has_box; }
};

}  // namespace sokoscope

#pragma once

#include <vector>

#include "core/format/reading/alphabet.h"
#include "core/format/reading/lines.h"

namespace sokoscope {

/// Lines by index, from `begin` up to but not including `end`.
struct LineRange {
  int begin = 0;
  int end = 0;

  int size() const { return end - begin; }
};

/// The boards of a text pack, without their titles, notes and lists.
struct TextBoards {
  std::vector<Level> levels;
  std::vector<LineRange> ranges;  ///< one a level
  std::vector<Error> unread;
};

TextBoards find_boards(const Lines& lines, const Alphabet& alphabet);

}  // namespace sokoscope

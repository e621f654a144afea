#pragma once

#include <vector>

#include "core/format/reading/board_builder.h"
#include "core/format/reading/lines.h"
#include "core/format/text/row_evidence.h"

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
  std::vector<RowKind> kinds;  ///< one a line
};

TextBoards find_boards(const Lines& lines, const Alphabet& alphabet);

/// One of the boards that were found, in the alphabet that turned out to be its own.
Level read_board_again(const Lines& lines, const TextBoards& found, int index,
                       const Alphabet& alphabet, BoardBuilder& builder);

}  // namespace sokoscope

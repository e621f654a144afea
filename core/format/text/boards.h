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

/// A comment which says that the lines below it are a board, whatever symbols they hold.
inline constexpr std::string_view kGameBoardMark = ":: game board";

/// Where such a board ends: at a blank line, a known key or the end of the text.
int end_of_marked_board(const Lines& lines, int first_row);

TextBoards find_boards(const Lines& lines, const Alphabet& alphabet);

/// One of the boards that were found, in the alphabet that turned out to be its own.
Level read_board_again(const Lines& lines, const TextBoards& found, int index,
                       const Alphabet& alphabet, BoardBuilder& builder);

}  // namespace sokoscope

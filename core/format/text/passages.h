#pragma once

#include <cstdint>
#include <vector>

#include "core/format/text/boards.h"

namespace sokoscope {

/// One thing that the lines between two boards say: mostly a line, but a whole list or block.
struct Passage {
  enum class Kind : std::uint8_t {
    Text,  ///< which may be a title
    KeyValue,
    Aside,  ///< a comment or a rule, which is only ever a note
    Block,  ///< from `Comment:` to `Comment-End:`
    List,
  };

  Kind kind = Kind::Text;
  LineRange lines;
  int paragraph = 0;       ///< how many stretches of blank lines stand before it
  std::string_view text;   ///< of its first line; of a List, its title
  std::string_view key;    ///< of a KeyValue
  std::string_view value;  ///< of a KeyValue; of a List, its first line of moves
  int first_move_line = 0;
  bool is_of_game = false;  ///< see game_lines.h
};

/// The lines between two boards, or before the first, or after the last.
struct Gap {
  std::vector<Passage> passages;
  int last_paragraph = 0;  ///< the one that touches what follows
};

/// Reads into `gap`, whose memory is used again. Only after a board are there lists.
void read_gap(const Lines& lines, LineRange range, bool follows_board, bool leads_to_board,
              Gap& gap);

MoveList list_of(const Lines& lines, const Passage& list);

}  // namespace sokoscope

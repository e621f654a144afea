#pragma once

#include <optional>
#include <string_view>

#include "core/model/level.h"

namespace sokoscope {

struct ParsedMoves {
  Moves moves;
  std::optional<int> current;  ///< how many moves stand before the `*`
};

/// Expands LURD in any letter case, with run lengths and groups, or the words up, down, left and
/// right. White space is passed over, also inside a count. A list past a limit is refused
/// (ErrorKind::OverLimit) before anything is expanded. `start` is the place of the first character.
Result<ParsedMoves> parse_moves(std::string_view text, Place start = {1, 1});

inline Result<ParsedMoves> parse_moves(const MoveList& list) {
  return parse_moves(list.text, list.place);
}

/// How many moves `parse_moves` would give, or its error, without expanding anything.
Result<int> count_moves(std::string_view text, Place start = {1, 1});

/// Where move `number`, from 1, is written. The list must parse.
Place place_of_move(const MoveList& list, int number);

/// The list as plain LURD, pushes on `grid` in capitals. From an illegal move on, or where the grid
/// cannot be played, letters are small.
std::string lurd_of(const Grid& grid, const Moves& moves);

}  // namespace sokoscope

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/level.h"

namespace sokoscope {

inline constexpr std::string_view kExampleSpelling = "up=w,down=s,left=a,right=d";

/// How a game spells its moves: as keys, numbers or words. The empty spelling is LURD.
class MoveSpelling {
 public:
  struct Entry {
    std::string value;
    Direction direction = Direction::Up;

    bool operator==(const Entry&) const = default;
  };

  /// From a text such as kExampleSpelling. Each direction is named, and may be named more than
  /// once.
  static Result<MoveSpelling> parse(std::string_view text);

  /// As `parse` takes it.
  std::string text() const;

  bool empty() const { return entries_.empty(); }
  const std::vector<Entry>& entries() const { return entries_; }

  /// Of one whole value. Letter case is ignored, unless it tells two values apart.
  std::optional<Direction> direction_of(std::string_view value) const;

  bool operator==(const MoveSpelling&) const = default;

 private:
  std::vector<Entry> entries_;
};

/// Puts a game's list into LURD, and each move keeps its place. The list may be a run of moves, or
/// a JSON list of them. Where a value is no move, the list stays as it is and gets a `fault`.
MoveList in_lurd(MoveList list, const MoveSpelling& spelling);

struct ParsedMoves {
  Moves moves;
  std::optional<int> current;  ///< how many moves stand before the `*`
};

/// Expands LURD in any letter case, with run lengths and groups, or the words up, down, left and
/// right. White space is passed over, also inside a count. A list past a limit is refused
/// (ErrorKind::OverLimit) before anything is expanded. `start` is the place of the first character.
Result<ParsedMoves> parse_moves(std::string_view text, Place start = {1, 1});

inline Result<ParsedMoves> parse_moves(const MoveList& list) {
  if (list.fault) return *list.fault;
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

#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/model/board.h"

namespace sokoscope {

enum class StepResult : std::uint8_t {
  Walked,
  Pushed,
  Wall,        ///< the player's next cell is a wall, or off the board
  BoxBlocked,  ///< the box cannot move, whatever stops it
};

constexpr bool is_legal(StepResult result) {
  return result == StepResult::Walked || result == StepResult::Pushed;
}

/// The one rule of the game. A blocked move leaves `position` as it was.
inline StepResult step(const Board& board, Position& position, Direction direction) {
  const Square next = position.player + board.offset(direction);
  if (board.is_wall(next)) return StepResult::Wall;
  if (!position.boxes.contains(next)) {
    position.player = next;
    return StepResult::Walked;
  }
  const Square beyond = next + board.offset(direction);
  if (board.is_wall(beyond) || position.boxes.contains(beyond)) return StepResult::BoxBlocked;
  position.boxes.erase(next);
  position.boxes.insert(beyond);
  position.player = next;
  position.has_pushed = true;
  return StepResult::Pushed;
}

/// The boxes stand on exactly the goals, and a push has been made.
inline bool is_solved(const Board& board, const Position& position) {
  return position.has_pushed && position.boxes == board.goals();
}

/// A move that the rules refuse.
struct IllegalMove {
  int number = 0;  ///< from 1
  Direction direction = Direction::Up;
  StepResult reason = StepResult::Wall;
  Cell target;        ///< the wall or box that the player meets; it may lie one step off the board
  std::string cause;  ///< "the box at 1,2 is blocked by another box"
};

/// Why `direction`, which must be blocked at `position`, cannot be played as move `number`.
IllegalMove explain_blocked(const Board& board, const Position& position, Direction direction,
                            int number);

enum class OnBlocked : std::uint8_t { Stop, Skip };

/// What came of a list of moves.
struct Playback {
  Position end;      ///< after the last legal move
  std::string lurd;  ///< the legal moves, pushes in capitals
  int pushes = 0;
  int skipped = 0;
  std::optional<IllegalMove> illegal;
  bool solved = false;  ///< judged after the last move, even if the list passed through a win
};

Playback play(const Board& board, const Position& start, std::span<const Direction> moves,
              OnBlocked on_blocked = OnBlocked::Stop);

}  // namespace sokoscope

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/board.h"

namespace sokoscope {

enum class StepResult : std::uint8_t {
  Walked,
  Pushed,
  Wall,        ///< the player's next cell is a wall, off the board, or else cannot be entered
  BoxBlocked,  ///< the box cannot move, whatever stops it
};

constexpr bool is_legal(StepResult result) {
  return result == StepResult::Walked || result == StepResult::Pushed;
}

/// Where one box went.
struct BoxStep {
  Square from = 0;
  Square to = 0;

  bool operator==(const BoxStep&) const = default;
};

/// What a move did. Callers take the squares from here and do not work them out from the direction,
/// so they need not know how far things move, or how many.
struct StepOutcome {
  StepResult result = StepResult::Wall;
  Square player = 0;    ///< where the player ends
  BoxStep box{};        ///< of a push: the front box, which is the farthest from the player
  Square obstacle = 0;  ///< of a blocked move: what is in the way, or the box that is one too many
  int boxes_behind =
      0;               ///< how many more boxes moved one square each, between the player and `box`
  int offset = 0;      ///< of the move's direction, where `boxes_behind` is not 0
  bool fills = false;  ///< `box` ended in a hole, and both are gone

  bool is_push() const { return result == StepResult::Pushed; }

  /// All boxes that moved, the front one first.
  std::vector<BoxStep> boxes() const;

  /// So that it can be compared with a StepResult, or given to `is_legal`.
  operator StepResult() const { return result; }
};

// The parts of the functions below that ask a board's mechanics.
StepOutcome outcome_with_mechanics(const Board& board, const Position& position, int offset);
void push_with_mechanics(Position& position, const StepOutcome& outcome);
bool is_solved_with_mechanics(const Board& board, const Position& position);

/// The one rule of the game: what a move would do.
inline StepOutcome outcome_of(const Board& board, const Position& position, Direction direction) {
  if (!board.is_classic()) return outcome_with_mechanics(board, position, board.offset(direction));
  const Square next = position.player + board.offset(direction);
  if (board.is_wall(next)) return {StepResult::Wall, position.player, {}, next};
  if (!position.boxes.contains(next)) return {StepResult::Walked, next};
  const Square beyond = next + board.offset(direction);
  if (board.is_wall(beyond) || position.boxes.contains(beyond)) {
    return {StepResult::BoxBlocked, position.player, {}, beyond};
  }
  return {StepResult::Pushed, next, {next, beyond}};
}

/// Makes a move, and says what it did. A blocked move leaves `position` as it was.
inline StepOutcome step(const Board& board, Position& position, Direction direction) {
  const StepOutcome outcome = outcome_of(board, position, direction);
  position.player = outcome.player;
  if (!outcome.is_push()) return outcome;
  position.has_pushed = true;
  if (board.is_classic()) {
    position.boxes.erase(outcome.box.from);
    position.boxes.insert(outcome.box.to);
  } else {
    push_with_mechanics(position, outcome);
  }
  return outcome;
}

struct BoxCount {
  int boxes = 0;
  int goals = 0;
  int placed = 0;  ///< boxes on goals of their label
};

/// Whether the cell has a box on a goal of the same label.
constexpr bool is_placed(Flags cell) {
  return (cell & kBox) && (cell & kGoal) && label_of(cell, kBox) == label_of(cell, kGoal);
}

BoxCount count_boxes(const Grid& grid);
BoxCount count_boxes(const Board& board, const Position& position);

/// The one win test. It knows nothing of exits, nor whether a push has been made.
constexpr bool meets_win_rule(BoxCount count, WinRule rule) {
  return (count.placed == count.goals || rule == WinRule::AllBoxes) &&
         (count.placed == count.boxes || rule == WinRule::AllGoals);
}

/// For a frame of another program's game, where an empty board is no win.
constexpr bool is_win(BoxCount count, WinRule rule = WinRule::Exact) {
  return count.placed > 0 && meets_win_rule(count, rule);
}

/// For another program's game, whose rule is not known: whether any of them sees a win.
constexpr bool may_be_win(BoxCount count) {
  return is_win(count, WinRule::AllGoals) || is_win(count, WinRule::AllBoxes);
}

/// `meets_win_rule` holds, and a push has been made or the player is on an exit. On a classic
/// board, comparing the sets is quicker than counting them.
inline bool is_solved(const Board& board, const Position& position) {
  if (!board.is_classic()) return is_solved_with_mechanics(board, position);
  return position.has_pushed && position.boxes == board.goals();
}

/// A move that the rules refuse.
struct IllegalMove {
  int number = 0;  ///< from 1
  Direction direction = Direction::Up;
  StepResult reason = StepResult::Wall;
  Cell target;        ///< the wall or box that the player meets; it may lie one step off the board
  std::string cause;  ///< "the box at row 1, column 2 is blocked by another box"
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

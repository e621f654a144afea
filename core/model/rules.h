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
  BoxStep box{};        ///< of a push
  Square obstacle = 0;  ///< of a blocked move: the wall, or the box that is not pushed along

  bool is_push() const { return result == StepResult::Pushed; }

  /// All boxes that moved.
  std::span<const BoxStep> boxes() const& { return {&box, is_push() ? 1U : 0U}; }
  void boxes() const&& = delete;

  /// So that it can be compared with a StepResult, or given to `is_legal`.
  operator StepResult() const { return result; }
};

/// The one rule of the game: what a move would do.
inline StepOutcome outcome_of(const Board& board, const Position& position, Direction direction) {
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
  if (outcome.is_push()) {
    position.boxes.erase(outcome.box.from);
    position.boxes.insert(outcome.box.to);
    position.has_pushed = true;
  }
  return outcome;
}

/// What a win asks for. The three agree where a level has as many boxes as goals.
enum class WinRule : std::uint8_t {
  Exact,     ///< the boxes stand on exactly the goals; the rule that Sokoscope plays by
  AllGoals,  ///< every goal has a box
  AllBoxes,  ///< every box is on a goal
};

struct BoxCount {
  int boxes = 0;
  int goals = 0;
  int placed = 0;  ///< boxes on goals
};

BoxCount count_boxes(const Grid& grid);

/// The one win test. It does not know whether a push has been made.
constexpr bool is_win(BoxCount count, WinRule rule = WinRule::Exact) {
  return count.placed > 0 && (count.placed == count.goals || rule == WinRule::AllBoxes) &&
         (count.placed == count.boxes || rule == WinRule::AllGoals);
}

/// For another program's game, whose rule is not known: whether any of them sees a win.
constexpr bool may_be_win(BoxCount count) {
  return is_win(count, WinRule::AllGoals) || is_win(count, WinRule::AllBoxes);
}

/// A push has been made, and `is_win` holds. Comparing the sets is quicker than counting them.
inline bool is_solved(const Board& board, const Position& position) {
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

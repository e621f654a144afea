#include "core/model/rules.h"

#include <fmt/core.h>

namespace sokoscope {

IllegalMove explain_blocked(const Board& board, const Position& position, Direction direction,
                            int number) {
  const auto obstacle = [&](Square square) -> std::string_view {
    const Cell cell = board.cell_of(square);
    if (cell.row < 0 || cell.row >= board.height() || cell.column < 0 ||
        cell.column >= board.width()) {
      return "the edge of the board";
    }
    return board.is_wall(square) ? "a wall" : "another box";
  };
  const Square next = position.player + board.offset(direction);
  IllegalMove illegal{.number = number, .direction = direction, .target = board.cell_of(next)};
  if (board.is_wall(next)) {
    illegal.cause = fmt::format("the player at {} walks into {}",
                                to_string(board.cell_of(position.player)), obstacle(next));
  } else {
    illegal.reason = StepResult::BoxBlocked;
    illegal.cause = fmt::format("the box at {} is blocked by {}", to_string(illegal.target),
                                obstacle(next + board.offset(direction)));
  }
  return illegal;
}

Playback play(const Board& board, const Position& start, std::span<const Direction> moves,
              OnBlocked on_blocked) {
  Playback playback{.end = start};
  playback.lurd.reserve(moves.size());
  for (const Direction direction : moves) {
    const StepResult result = step(board, playback.end, direction);
    if (is_legal(result)) {
      playback.lurd += letter_of(direction, result == StepResult::Pushed);
      playback.pushes += result == StepResult::Pushed;
    } else if (on_blocked == OnBlocked::Skip) {
      ++playback.skipped;
    } else {
      const int number = static_cast<int>(playback.lurd.size()) + 1;
      playback.illegal = explain_blocked(board, playback.end, direction, number);
      return playback;
    }
  }
  playback.solved = is_solved(board, playback.end);
  return playback;
}

}  // namespace sokoscope

#include "core/model/rules.h"

#include <fmt/core.h>

namespace sokoscope {

BoxCount count_boxes(const Grid& grid) {
  return {grid.count(kBox), grid.count(kGoal), grid.count(kBox | kGoal)};
}

IllegalMove explain_blocked(const Board& board, const Position& position, Direction direction,
                            int number) {
  const StepOutcome outcome = outcome_of(board, position, direction);
  const Cell cell = board.cell_of(outcome.obstacle);
  const bool is_off_board =
      cell.row < 0 || cell.row >= board.height() || cell.column < 0 || cell.column >= board.width();
  std::string_view obstacle = board.is_wall(outcome.obstacle) ? "a wall" : "another box";
  if (is_off_board) obstacle = "the edge of the board";
  const Cell player = board.cell_of(position.player);
  const Cell target = neighbour(player, direction);
  return {number, direction, outcome.result, target,
          outcome.result == StepResult::Wall
              ? fmt::format("the player at {} walks into {}", to_string(player), obstacle)
              : fmt::format("the box at {} is blocked by {}", to_string(target), obstacle)};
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

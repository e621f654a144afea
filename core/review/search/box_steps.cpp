#include "core/review/search/box_steps.h"

#include <algorithm>

#include "core/analysis/router.h"

namespace sokoscope {

std::optional<Moves> moves_for(const Board& board, const Position& start,
                               std::span<const BoxStep> pushes) {
  Layout layout(board, start.player);
  layout.set(layout.inside(start.boxes), kBox);
  Router router(layout);
  Moves moves;
  Position position = start;
  for (const BoxStep push : pushes) {
    const int offset = push.to - push.from;
    const Direction direction =
        *std::ranges::find(kDirections, offset, [&](Direction each) { return board.offset(each); });
    const Square behind = push.from - offset;
    if (layout.has(behind, kSolid) || !router.walk(position.player, behind, moves)) {
      return std::nullopt;
    }
    position.player = behind;
    if (!step(board, position, direction).is_push()) return std::nullopt;
    moves.push_back(direction);
    layout.clear(push.from, kBox);
    layout.set(push.to, kBox);
  }
  return moves;
}

std::vector<BoxStep> pushes_among(const Board& board, Position position, const Moves& moves) {
  std::vector<BoxStep> pushes;
  for (const Direction direction : moves) {
    const StepOutcome outcome = step(board, position, direction);
    if (outcome.is_push()) pushes.push_back(outcome.box);
  }
  return pushes;
}

}  // namespace sokoscope

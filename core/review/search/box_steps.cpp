#include "core/review/search/box_steps.h"

#include <algorithm>

#include "core/analysis/router.h"
#include "core/model/rules.h"

namespace sokoscope {

std::optional<Moves> moves_for(const Board& board, const Position& start,
                               std::span<const BoxStep> pushes) {
  Layout layout(board, start.player);
  layout.set(layout.inside(start.boxes), kBox);
  Router router(layout);
  Moves moves;
  Square player = start.player;
  for (const BoxStep push : pushes) {
    const int offset = push.to - push.from;
    const Square behind = push.from - offset;
    if (!layout.has(push.from, kBox) || layout.has(push.to, kSolid) || layout.has(behind, kSolid) ||
        !router.walk(player, behind, moves)) {
      return std::nullopt;
    }
    moves.push_back(*std::ranges::find(
        kDirections, offset, [&](Direction direction) { return board.offset(direction); }));
    layout.clear(push.from, kBox);
    layout.set(push.to, kBox);
    player = push.from;
  }
  return moves;
}

std::vector<BoxStep> pushes_among(const Board& board, Position position, const Moves& moves) {
  std::vector<BoxStep> pushes;
  for (const Direction direction : moves) {
    if (step(board, position, direction) != StepResult::Pushed) continue;
    pushes.push_back({position.player, position.player + board.offset(direction)});
  }
  return pushes;
}

}  // namespace sokoscope

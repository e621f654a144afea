#include "core/replay/rated_pushes.h"

#include <algorithm>

#include "core/analysis/reach.h"
#include "core/model/rules.h"

namespace sokoscope::replay {
namespace {

Square stand_for(const Board& board, const RatedPush& push) {
  return board.square_of(push.box) - board.offset(push.direction);
}

Position position_after(const Board& board, Position position, const RatedPush& push) {
  position.player = stand_for(board, push);
  step(board, position, push.direction);
  return position;
}

std::vector<RatedPush> possible_pushes(const Board& board, Position position) {
  std::vector<RatedPush> pushes;
  player_reach(board, position).for_each([&](Square stand) {
    position.player = stand;
    for (const Direction direction : kDirections) {
      if (!outcome_of(board, position, direction).is_push()) continue;
      pushes.push_back({board.cell_of(stand + board.offset(direction)), direction});
    }
  });
  return pushes;
}

void mark_wasteful(std::vector<RatedPush>& pushes) {
  int fewest = PushesNeeded::kNoWin;
  for (const RatedPush& push : pushes) fewest = std::min(fewest, push.needed.most);
  for (RatedPush& push : pushes)
    push.is_wasteful = push.needed.can_win() && push.needed.least > fewest;
}

}  // namespace

std::vector<RatedPush> rate_pushes(const Board& board, const Position& position,
                                   const SolverLimits& limits, PushesNeeded known,
                                   const OnRatedPushes& on_progress) {
  std::vector<RatedPush> pushes = possible_pushes(board, position);
  const auto report = [&] {
    mark_wasteful(pushes);
    if (on_progress) on_progress(pushes);
  };
  PushCounter counter(board, position, limits);
  for (RatedPush& push : pushes) {
    if (!counter.is_stopped())
      push.needed = counter.estimate(position_after(board, position, push)).plus(1);
    push.needed.least = std::max(push.needed.least, known.least);
  }
  report();
  while (counter.next_round()) {
    for (RatedPush& push : pushes) {
      if (push.needed.is_settled() || counter.is_stopped()) continue;
      PushesNeeded after = push.needed.plus(-1);
      counter.search(position_after(board, position, push), after);
      if (after.plus(1) == push.needed) continue;
      push.needed = after.plus(1);
      report();
    }
  }
  return pushes;
}

Moves moves_for(const Board& board, const Position& position, const RatedPush& push) {
  Moves moves = shortest_walk(board, position, stand_for(board, push)).value();
  moves.push_back(push.direction);
  return moves;
}

}  // namespace sokoscope::replay

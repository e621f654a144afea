#include "core/review/board_review.h"

#include "core/model/rules.h"
#include "core/solver/optimize.h"

namespace sokoscope {

BoardReview review_board(const Grid& grid, const Moves& known,
                         const std::function<SolverLimits()>& limits, const KeepGoing& keep_going) {
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  BoardReview review{.difficulty = difficulty_of(grid, keep_going),
                     .player = board.cell_of(start.player)};
  Moves best;
  const auto take = [&](Moves moves, bool is_fewest) {
    Playback played = play(board, start, moves);
    best = std::move(moves);
    review.solution = std::move(played.lurd);
    review.pushes = played.pushes;
    review.is_proven_fewest =
        is_fewest || (review.difficulty && review.difficulty->fewest_pushes == played.pushes);
  };
  take(known, false);
  if (!review.is_proven_fewest) {
    SolverOutcome outcome = solve(board, start, limits(), Objective::FewestPushes);
    if (outcome.verdict == Verdict::Solved) {
      // Of two with as few pushes, the one that the user has is the one to show.
      const bool is_better =
          best.empty() || play(board, start, outcome.solution).pushes < review.pushes;
      take(is_better ? std::move(outcome.solution) : best, true);
    } else if (!best.empty()) {
      SolverLimits quick = limits();
      if (quick.nodes) *quick.nodes = *quick.nodes / 4 + 1;
      take(optimize(board, start, best, quick, Objective::FewestPushes).value().solution, false);
    }
  }
  if (review.is_proven_fewest && board.is_classic()) {
    const IdleBoxes boxes = idle_boxes_of(grid, best, keep_going);
    review.idle_boxes = boxes.cells;
    review.idle_floor = idle_floor_of(grid, boxes, keep_going);
  }
  return review;
}

}  // namespace sokoscope

#include "core/review/board_review.h"

#include <fmt/core.h>

#include "core/model/rules.h"
#include "core/review/search/graph_search.h"
#include "core/solver/optimize.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// Twice what a level that was rated in full can have needed, as it may lie another way round.
constexpr std::int64_t kWorkForOwnSolution = 120'000'000;

/// A solution with the fewest pushes, by the review's own search.
std::optional<Moves> own_solution(const Board& board, const Position& start,
                                  const KeepGoing& keep_going) {
  if (!PushGraph::can_hold(board, start)) return std::nullopt;
  PushGraph graph(board, start);
  GraphSearch search(graph, keep_going);
  if (search.run(kNoWay, kWorkForOwnSolution) != GraphSearch::End::Solved) return std::nullopt;
  return moves_for(board, start, search.pushes_to(search.solved()));
}

}  // namespace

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
  // What is idle depends on the solution that the trials start from. That is never `known`, so
  // that all who review a board are told the same.
  std::optional<Moves> fewest;
  if (measured_figure(review.difficulty)) fewest = own_solution(board, start, keep_going);
  if (!review.is_proven_fewest || !fewest) {
    SolverOutcome outcome = solve(board, start, limits(), Objective::FewestPushes);
    if (outcome.verdict == Verdict::Solved) {
      if (!fewest) fewest = outcome.solution;
      // Of two with as few pushes, the one that the user has is the one to show.
      const bool is_better =
          best.empty() || play(board, start, outcome.solution).pushes < review.pushes;
      take(is_better ? std::move(outcome.solution) : best, true);
    } else if (outcome.verdict == Verdict::Unsolvable) {
      review.difficulty.reset();
    } else if (fewest) {
      take(*fewest, true);
    } else if (!best.empty()) {
      SolverLimits quick = limits();
      if (quick.nodes) *quick.nodes = *quick.nodes / 4 + 1;
      take(optimize(board, start, best, quick, Objective::FewestPushes).value().solution, false);
    }
  }
  if (fewest && board.is_classic()) {
    const IdleBoxes boxes = idle_boxes_of(grid, *fewest, keep_going);
    review.idle_boxes = boxes.cells;
    review.idle_floor = idle_floor_of(grid, boxes, keep_going);
  }
  return review;
}

std::string shortcut_text(int pushes, int stored_pushes) {
  return fmt::format("it can be solved in {}, but the best stored solution has {}",
                     counted(pushes, "push"), grouped(stored_pushes));
}

std::string idle_box_text(const std::vector<Cell>& boxes) {
  return fmt::format("a solution with the fewest pushes never moves the {} at {}",
                     boxes.size() == 1 ? "box" : "boxes", to_string(boxes));
}

std::string idle_floor_text(const std::vector<Cell>& floor, int pushes) {
  return fmt::format("{} of floor can be walled up, and the level can still be solved in {}",
                     counted(std::ssize(floor), "cell"), counted(pushes, "push"));
}

std::string spike_text(double figure, double height) {
  return fmt::format("its difficulty of {:.1f} is {:.1f} above that of the levels around it",
                     figure, height);
}

}  // namespace sokoscope

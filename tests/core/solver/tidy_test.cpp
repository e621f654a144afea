#include <gtest/gtest.h>

#include "core/model/rules.h"
#include "core/solver/tidy/exchange.h"
#include "core/solver/tidy/run_order.h"
#include "tests/support/exhaustive.h"
#include "tests/support/published.h"

namespace sokoscope {
namespace {

constexpr Effort kAmpleEffort = 1'000'000'000;

/// A solution on its way through the passes.
struct Tidying {
  Tidying(const Puzzle& given, const Moves& solution)
      : puzzle(given),
        task(task_of(given.board, given.start, budget).value()),
        pushes(pushes_of(given.board, given.start, solution)) {}

  void exchange(Effort effort = kAmpleEffort) {
    const Subproblem problem(task.area, Motion::Push, task.boxes, task.goals);
    exchange_boxes(task, problem, budget, budget.effort() + effort, pushes);
  }

  /// -1 if it does not win.
  int moves() const {
    const Moves solution = moves_of(task, pushes);
    return play(puzzle.board, puzzle.start, solution).solved ? std::ssize(solution) : -1;
  }

  const Puzzle& puzzle;
  SolverLimits limits;
  Budget budget{limits};
  Task task;
  Pushes pushes;
};

TEST(Tidy, ReorderingPushesTheNearBoxOnTheWayToTheFarOne) {
  const Puzzle puzzle("@       \n $  $  $\n .  .  .");
  Tidying tidying(puzzle, moves_from("rrrrrrrDullllllDurrrD"));
  reorder_push_runs(tidying.task, tidying.budget, kAmpleEffort, tidying.pushes);
  EXPECT_EQ(moves_of(tidying.task, tidying.pushes), moves_from("rDurrrDurrrD"));
}

TEST(Tidy, ExchangingUncrossesTheWaysOfTwoBoxes) {
  const Puzzle puzzle("  @    \n  $ $  \n       \n       \n  . .  ");
  Tidying tidying(puzzle, moves_from("DDldRRurDruuLLulDDD"));
  ASSERT_EQ(tidying.moves(), 19);
  tidying.exchange();
  EXPECT_EQ(moves_of(tidying.task, tidying.pushes), moves_from("rrDDDuuullDDD"));
}

TEST(Tidy, ExchangingGivesALoneBoxItsFewestMoves) {
  int shortened = 0;
  for (std::uint32_t seed = 0; seed < 2'000; ++seed) {
    const Grid grid = random_tiny_level(seed, 1);
    const Puzzle puzzle(grid);
    const Moves solution = solve(puzzle.board, puzzle.start, {}).solution;
    if (solution.empty() || grid.count(kBox) != 1) continue;
    Tidying tidying(puzzle, solution);
    if (tidying.task.boxes == tidying.task.goals) continue;
    tidying.exchange();
    ASSERT_EQ(tidying.moves(), Exhaustive(puzzle.board, puzzle.start).fewest_moves()) << grid;
    shortened += tidying.moves() < std::ssize(solution);
  }
  EXPECT_GT(shortened, 0);
}

TEST(Tidy, ExchangingLeavesASolutionThatIsNoLongerWhereverItStops) {
  int shortened = 0;
  for (const PublishedLevel& level : published_levels("sasquatch01")) {
    for (const Effort effort : {Effort{0}, Effort{300'000}, Effort{3'000'000}}) {
      Tidying tidying(level.puzzle, level.solution);
      const int before = tidying.moves();
      tidying.exchange(effort);
      ASSERT_GT(tidying.moves(), 0) << level.name;
      ASSERT_LE(tidying.moves(), before) << level.name;
      shortened += tidying.moves() < before;
    }
  }
  EXPECT_GT(shortened, 0);
}

TEST(Tidy, SolutionsComeNearThePublishedOnes) {
  std::size_t found = 0;
  std::size_t published = 0;
  for (const PublishedLevel& level : published_levels("xsokoban000")) {
    const SolverOutcome outcome = solve(level.puzzle.board, level.puzzle.start, {});
    found += outcome.solution.size();
    published += level.solution.size();
  }
  EXPECT_LE(found * 100, published * 115);
}

}  // namespace
}  // namespace sokoscope

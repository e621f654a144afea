#include "core/solver/solver.h"

#include <gtest/gtest.h>

#include "core/model/rules.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {
namespace {

constexpr std::array kObjectives{Objective::AnySolution, Objective::FewestPushes,
                                 Objective::FewestMoves};

SolverOutcome solve(const Puzzle& puzzle, const SolverLimits& limits = {},
                    Objective objective = Objective::AnySolution) {
  return solve(puzzle.board, puzzle.start, limits, objective);
}

TEST(Solver, AgreesWithExhaustiveSearch) {
  int solvable = 0;
  for (std::uint32_t seed = 0; seed < 3000; ++seed) {
    const Grid grid = random_tiny_level(seed);
    const Puzzle puzzle(grid);
    const Exhaustive truth(puzzle.board, puzzle.start);
    solvable += truth.can_win();
    for (const int index : {0, truth.count() / 2}) {
      const Position& position = truth.position(index);
      for (const Objective objective : kObjectives) {
        const SolverOutcome outcome = solve(puzzle.board, position, {}, objective);
        ASSERT_EQ(outcome.verdict, truth.can_win(index) ? Verdict::Solved : Verdict::Unsolvable)
            << puzzle.board.grid_of(position);
        if (!truth.can_win(index)) continue;
        const Playback playback = play(puzzle.board, position, outcome.solution);
        ASSERT_TRUE(playback.solved) << grid;
        if (objective == Objective::FewestPushes) {
          ASSERT_EQ(playback.pushes, truth.fewest_pushes(index)) << grid;
        } else if (objective == Objective::FewestMoves) {
          ASSERT_EQ(std::ssize(outcome.solution), truth.fewest_moves(index)) << grid;
        }
      }
    }
  }
  EXPECT_GT(solvable, 1000);
  EXPECT_LT(solvable, 2000);
}

TEST(Solver, JudgesOddBoardsByTheRulesOfPlay) {
  for (const Objective objective : kObjectives) {
    const auto verdict = [&](std::string_view picture) {
      return solve(Puzzle(picture), {}, objective).verdict;
    };
    EXPECT_EQ(verdict("@$."), Verdict::Solved);
    EXPECT_EQ(verdict("@$.#*"), Verdict::Solved);
    EXPECT_EQ(verdict("@$.#$."), Verdict::Unsolvable);
    EXPECT_EQ(verdict("@$..#$"), Verdict::Unsolvable);
    EXPECT_EQ(verdict("@$.."), Verdict::Unsolvable);
    EXPECT_EQ(verdict("@ #*"), Verdict::Unsolvable);
    EXPECT_EQ(verdict("@* "), Verdict::Unsolvable);
    EXPECT_EQ(verdict("@*  \n    "), Verdict::Solved);
  }
}

}  // namespace
}  // namespace sokoscope

#include "core/solver/optimize.h"

#include <gtest/gtest.h>

#include <random>

#include "core/model/rules.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {
namespace {

/// A solution that first wanders about for as long as the level can still be won.
Moves roundabout_solution(const Puzzle& puzzle, std::uint32_t seed) {
  std::mt19937 random(seed);
  Position position = puzzle.start;
  Moves moves;
  for (int tries = 0; tries < 40; ++tries) {
    Position next = position;
    const Direction direction = kDirections[random() % 4];
    const StepResult result = step(puzzle.board, next, direction);
    if (!is_legal(result)) continue;
    if (result == StepResult::Pushed && solve(puzzle.board, next, {}).verdict != Verdict::Solved) {
      continue;
    }
    position = next;
    moves.push_back(direction);
  }
  const Moves rest = solve(puzzle.board, position, {}).solution;
  moves.insert(moves.end(), rest.begin(), rest.end());
  return moves;
}

TEST(Optimize, FindsTheShortestSolutionsOfTinyLevels) {
  int shortened = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const Grid grid = random_tiny_level(seed, 2);
    const Puzzle puzzle(grid);
    const Exhaustive truth(puzzle.board, puzzle.start);
    if (!truth.can_win()) continue;
    const Moves given = roundabout_solution(puzzle, seed);
    const auto optimized = [&](Objective objective) {
      const Optimized result = optimize(puzzle.board, puzzle.start, given, {}, objective).value();
      EXPECT_EQ(result.shortage, Shortage::None);
      Playback playback = play(puzzle.board, puzzle.start, result.solution);
      EXPECT_TRUE(playback.solved) << grid;
      return playback;
    };
    const int pushes = play(puzzle.board, puzzle.start, given).pushes;
    ASSERT_EQ(std::ssize(optimized(Objective::FewestMoves).lurd), truth.fewest_moves()) << grid;
    ASSERT_EQ(optimized(Objective::FewestPushes).pushes, truth.fewest_pushes()) << grid;
    ASSERT_LE(optimized(Objective::AnySolution).pushes, pushes) << grid;
    shortened += pushes > truth.fewest_pushes();
  }
  EXPECT_GT(shortened, 20);
}

TEST(Optimize, RefusesMovesThatDoNotSolve) {
  const Puzzle puzzle("@$ .");
  for (const std::string_view moves : {"", "r", "rrr", "lrr"}) {
    EXPECT_FALSE(optimize(puzzle.board, puzzle.start, moves_from(moves), {})) << moves;
  }
}

TEST(Optimize, GivesWhatItHasAtALimit) {
  const Puzzle puzzle("     \n@$  .\n     ");
  const Moves given = moves_from("udRRuddurl");
  ASSERT_TRUE(play(puzzle.board, puzzle.start, given).solved);
  const Optimized early = optimize(puzzle.board, puzzle.start, given, {.nodes = 0}).value();
  EXPECT_EQ(early.shortage, Shortage::Nodes);
  EXPECT_EQ(early.solution, moves_from("RRR"));
  const Optimized starved =
      optimize(puzzle.board, puzzle.start, given, {.memory_bytes = 0}).value();
  EXPECT_EQ(starved.shortage, Shortage::Memory);
  EXPECT_EQ(starved.solution, given);
}

}  // namespace
}  // namespace sokoscope

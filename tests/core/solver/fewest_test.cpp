#include <gtest/gtest.h>

#include <random>

#include "core/model/rules.h"
#include "core/solver/optimal/guided_search.h"
#include "tests/support/exhaustive.h"
#include "tests/support/published.h"

namespace sokoscope {
namespace {

/// A level with its clearing search, which has run for at most `most_nodes`.
struct Cleared {
  Cleared(const Puzzle& puzzle, std::uint64_t most_nodes)
      : task(task_of(puzzle.board, puzzle.start, budget).value()) {
    while (!search.is_finished() && budget.nodes() < most_nodes) search.advance();
  }

  int bound() const { return detours.fixed_pushes() + search.least_detours(); }

  SolverLimits limits;
  Budget budget{limits};
  Task task;
  Subproblem problem{task.area, Motion::Push, task.boxes, task.goals};
  Detours detours{problem, task.player, budget};
  ClearingSearch search{problem, detours, task.player, budget};
};

TEST(ClearingSearch, NeverAsksForMorePushesThanAreNeeded) {
  int raised = 0;
  int guided = 0;
  for (std::uint32_t seed = 0; seed < 3'000; seed += kThinning) {
    const Grid grid = random_tiny_level(seed, 4);
    const Puzzle puzzle(grid);
    const Exhaustive truth(puzzle.board, puzzle.start);
    if (!truth.can_win()) continue;
    Cleared cleared(puzzle, 1'000'000);
    ASSERT_TRUE(cleared.search.has_cleared()) << grid;
    ASSERT_LE(cleared.bound(), truth.fewest_pushes()) << grid;
    raised += cleared.search.least_detours() > 0;

    GuidedSearch search(cleared.task, cleared.problem, cleared.detours, cleared.search.stages(),
                        cleared.budget);
    std::optional<Pushes> pushes;
    while (!pushes && !search.is_exhausted()) pushes = search.advance();
    if (!pushes) continue;
    ++guided;
    ASSERT_TRUE(play(puzzle.board, puzzle.start, moves_of(cleared.task, *pushes)).solved) << grid;
  }
  // Few tiny levels need a detour, and a thinned run may have none.
  EXPECT_TRUE(raised > 0 || kThinning > 1);
  EXPECT_GT(guided * kThinning, 500);
}

TEST(ClearingSearch, NeverAsksForMorePushesThanAPublishedSolutionHas) {
  const std::vector<PublishedLevel> levels = published_levels();
  int raised = 0;
  for (std::size_t index = 0; index < levels.size(); index += kThinning) {
    const PublishedLevel& level = levels[index];
    const Cleared cleared(level.puzzle, 300);
    EXPECT_EQ(cleared.search.is_finished(), cleared.search.has_cleared()) << level.name;
    EXPECT_LE(cleared.bound(), play(level.puzzle.board, level.puzzle.start, level.solution).pushes)
        << level.name;
    raised += cleared.search.least_detours() > 0;
  }
  EXPECT_GT(raised * kThinning, 300);
}

/// The counts are those of the literature on optimal Sokoban.
TEST(Fewest, ProvesTheKnownPushesOfLargeLevels) {
  for (const auto& [name, pushes] : {std::pair("xsokoban0001", 97),
                                     {"xsokoban0002", 131},
                                     {"xsokoban0003", 134},
                                     {"xsokoban0017", 213},
                                     {"xsokoban0065", 211}}) {
    const Puzzle puzzle = published_levels(name).at(0).puzzle;
    const SolverOutcome outcome =
        solve(puzzle.board, puzzle.start, {.nodes = 50'000}, Objective::FewestPushes);
    EXPECT_EQ(play(puzzle.board, puzzle.start, outcome.solution).pushes, pushes) << name;
  }
}

/// A node for each square of the player would take twice the limit.
TEST(Fewest, ProvesTheMovesOfLevelsWithManyWaysIntoAPosition) {
  for (const auto& [name, moves] :
       {std::pair("microban01_0098", 269), {"microban01_0122", 245}, {"microban01_0145", 47}}) {
    const Puzzle puzzle = published_levels(name).at(0).puzzle;
    const SolverOutcome outcome =
        solve(puzzle.board, puzzle.start, {.nodes = 100'000}, Objective::FewestMoves);
    EXPECT_EQ(std::ssize(outcome.solution), moves) << name;
  }
}

/// A room of 5x5 in which each wall, box and goal has its image by one turn or mirroring.
Grid symmetric_level(std::uint32_t seed) {
  std::mt19937 random(seed);
  Grid grid(5, 5);
  const auto image_of = [seed](Cell cell) {
    const std::array<Cell, 4> images{{{cell.row, 4 - cell.column},
                                      {4 - cell.row, 4 - cell.column},
                                      {cell.column, cell.row},
                                      {cell.column, 4 - cell.row}}};
    return images[seed % 4];
  };
  const auto free_cell = [&](int margin, Flags taken) {
    while (true) {
      const Cell cell = grid.cell_at(static_cast<int>(random() % 25));
      const bool is_within =
          std::min({cell.row, cell.column, 4 - cell.row, 4 - cell.column}) >= margin;
      if (is_within && (grid[cell] & taken) == 0 && image_of(cell) != cell) return cell;
    }
  };
  for (const Flags piece : {kBox, kGoal, kWall}) {
    Cell cell = free_cell(piece == kBox ? 1 : 0, piece == kWall ? kBox | kGoal : 0);
    for (; (grid[cell] & piece) == 0; cell = image_of(cell)) grid[cell] |= piece;
  }
  grid[free_cell(0, kWall | kBox)] |= kPlayer;
  return grid;
}

TEST(Fewest, AgreesWithExhaustiveSearchOnSymmetricLevels) {
  int solvable = 0;
  for (std::uint32_t seed = 0; seed < 400 / kThinning; ++seed) {
    const Grid grid = symmetric_level(seed);
    const Puzzle puzzle(grid);
    const Exhaustive truth(puzzle.board, puzzle.start);
    const SolverOutcome pushes = solve(puzzle.board, puzzle.start, {}, Objective::FewestPushes);
    const SolverOutcome moves = solve(puzzle.board, puzzle.start, {}, Objective::FewestMoves);
    ASSERT_EQ(pushes.verdict, truth.can_win() ? Verdict::Solved : Verdict::Unsolvable) << grid;
    ASSERT_EQ(moves.verdict, pushes.verdict) << grid;
    if (!truth.can_win()) continue;
    ++solvable;
    ASSERT_EQ(play(puzzle.board, puzzle.start, pushes.solution).pushes, truth.fewest_pushes())
        << grid;
    ASSERT_EQ(std::ssize(moves.solution), truth.fewest_moves()) << grid;
  }
  EXPECT_GT(solvable * kThinning, 100);
}

}  // namespace
}  // namespace sokoscope

#include <gtest/gtest.h>

#include <random>

#include "core/model/rules.h"
#include "core/solver/hauling/fill_order.h"
#include "core/solver/hauling/haul.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

/// Puts `count` boxes at random on the free floor from `first_column` on, none touching another.
void scatter_boxes(Grid& grid, int count, int first_column, std::mt19937& random) {
  while (count > 0) {
    const Cell cell = grid.cell_at(static_cast<int>(random() % grid.cells().size()));
    bool has_room = cell.column >= first_column && grid[cell] == kFloor;
    for (int index = 0; index < 9 && has_room; ++index) {
      const Cell near{cell.row + index / 3 - 1, cell.column + index % 3 - 1};
      has_room = grid.contains(near) && (grid[near] & kBox) == 0;
    }
    if (!has_room) continue;
    grid[cell] = kBox;
    --count;
  }
}

bool is_hauled(const Grid& grid) {
  const Puzzle puzzle(grid);
  const SolverLimits limits;
  Budget budget(limits);
  const Task task = task_of(puzzle.board, puzzle.start, budget).value();
  const std::optional<Pushes> pushes = haul(puzzle.board, task, budget);
  return pushes && play(puzzle.board, puzzle.start, moves_of(task, *pushes)).solved;
}

TEST(Hauling, FillsABlockOfGoalsFromItsFarCorner) {
  std::mt19937 random(1);
  Grid grid(45, 70);
  for (int index = 0; index < 225; ++index) grid[{index / 15, index % 15}] = kGoal;
  grid[{44, 69}] = kPlayer;
  scatter_boxes(grid, 225, 17, random);
  EXPECT_TRUE(is_hauled(grid));
}

TEST(Hauling, SortsOutBoxesThatLieAmongTheirGoals) {
  for (std::uint32_t seed = 0; seed < 5; ++seed) {
    std::mt19937 random(seed);
    Grid grid(55, 55);
    while (grid.count(kGoal) < 300) grid[grid.cell_at(static_cast<int>(random() % 3'000))] = kGoal;
    grid[{54, 54}] = kPlayer;
    scatter_boxes(grid, 300, 0, random);
    EXPECT_TRUE(is_hauled(grid)) << grid;
  }
}

TEST(Hauling, FillsACorridorFromItsFarEnd) {
  const Puzzle puzzle("       ####\n@ $ $ $ ...\n       ####");
  const SolverLimits limits;
  Budget budget(limits);
  std::vector<Cell> order;
  for (const Square goal : fill_order_of(task_of(puzzle.board, puzzle.start, budget).value()))
    order.push_back(puzzle.board.cell_of(goal));
  EXPECT_EQ(order, (std::vector<Cell>{{1, 10}, {1, 9}, {1, 8}}));
}

TEST(Hauling, LeavesTheVerdictToTheSearchWhereItFails) {
  std::mt19937 random(1);
  Grid grid(40, 40);
  scatter_boxes(grid, 80, 0, random);
  for (const Cell box : grid.find(kBox)) grid[{box.row, box.column + 1}] = kGoal;
  grid[{0, 0}] = kBox;
  grid[{39, 0}] = kGoal;
  grid[{39, 39}] = kPlayer;
  const Puzzle puzzle(grid);
  EXPECT_EQ(solve(puzzle.board, puzzle.start, {}).verdict, Verdict::Unsolvable);
}

}  // namespace
}  // namespace sokoscope

#include "core/analysis/deadlock.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "core/model/rules.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"
#include "tests/support/published.h"

namespace sokoscope {
namespace {

std::optional<Deadlock> deadlock_in(std::string_view picture,
                                    DeadlockKind deepest = DeadlockKind::Corral) {
  const Puzzle puzzle(picture);
  return DeadlockFinder(puzzle.board, puzzle.start).find(puzzle.start, deepest);
}

TEST(Deadlock, DeadSquaresAreCornersAndWallsWithoutAGoal) {
  const Puzzle puzzle("    \n@$. \n    ");
  const DeadlockFinder finder(puzzle.board, puzzle.start);
  EXPECT_EQ(finder.dead_squares().size(), 10);
  EXPECT_FALSE(finder.dead_squares().contains(puzzle.board.square_of({1, 1})));
}

TEST(Deadlock, ABoxOnADeadSquare) {
  const Deadlock found = deadlock_in(" $  \n @ .\n    ").value();
  EXPECT_EQ(found.kind, DeadlockKind::DeadSquare);
  EXPECT_EQ(found.reason, "the box at row 0, column 1 can never reach a goal");
}

TEST(Deadlock, FrozenBoxesAreNamedTogether) {
  const Deadlock found = deadlock_in(" *$ .\n  @  ").value();
  EXPECT_EQ(found.kind, DeadlockKind::Frozen);
  EXPECT_EQ(found.boxes, (std::vector<Cell>{{0, 1}, {0, 2}}));
  EXPECT_FALSE(deadlock_in(" *$ .\n  @  ", DeadlockKind::DeadSquare));
}

TEST(Deadlock, BoxesFrozenOnGoalsAndDecorationAreFine) {
  EXPECT_FALSE(deadlock_in("**  \n@$. "));
  EXPECT_FALSE(deadlock_in("@$.#*"));
}

TEST(Deadlock, TwoBoxesShareOneGoal) {
  const Deadlock found = deadlock_in(" $ $ .\n  @   \n   .  \n      ").value();
  EXPECT_EQ(found.kind, DeadlockKind::Unmatchable);
  EXPECT_EQ(found.reason, "these 2 boxes can reach only 1 goal between them");
  EXPECT_EQ(found.boxes, (std::vector<Cell>{{0, 1}, {0, 3}}));
  EXPECT_EQ(found.area, (std::vector<Cell>{{0, 5}}));
}

TEST(Deadlock, ThePlayerIsOnTheWrongSide) {
  EXPECT_EQ(deadlock_in("@ .$ ").value().kind, DeadlockKind::Unmatchable);
  EXPECT_FALSE(deadlock_in("  .$@"));
}

TEST(Deadlock, FrozenBoxesWallOffAGoal) {
  EXPECT_EQ(deadlock_in("   ###\n $ **.\n@  ###").value().kind, DeadlockKind::Unmatchable);
}

TEST(Deadlock, AClosedDiagonal) {
  const Deadlock found = deadlock_in(R"(
      -
  $#
 $ $
 #$ ..
@   ..
-)")
                             .value();
  EXPECT_EQ(found.kind, DeadlockKind::Corral);
  EXPECT_EQ(found.boxes.size(), 4);
  EXPECT_EQ(found.area, (std::vector<Cell>{{2, 2}}));
}

TEST(Deadlock, ALongClosedDiagonalOfSeveralCorrals) {
  const Deadlock found = deadlock_in(R"(
--------
 #$  ...
 $ $ ...
  $ $
   $ #
@   #
-)")
                             .value();
  EXPECT_EQ(found.kind, DeadlockKind::Corral);
}

TEST(Deadlock, NoPositionThatCanBeWonIsAccused) {
  std::array<int, 4> found_by_kind{};
  int winnable = 0;
  for (std::uint32_t seed = 0; seed < 2'000; seed += kThinning) {
    const Puzzle puzzle(random_tiny_level(seed, seed % 7 == 0 ? 4 : 3));
    const Exhaustive judge(puzzle.board, puzzle.start);
    DeadlockFinder finder(puzzle.board, puzzle.start);
    for (int index = 0; index < judge.count(); index += judge.can_win(index) ? 3 : 40) {
      const std::optional<Deadlock> found = finder.find(judge.position(index));
      winnable += judge.can_win(index);
      if (!found) continue;
      ++found_by_kind[static_cast<int>(found->kind)];
      ASSERT_FALSE(judge.can_win(index))
          << found->reason << puzzle.board.grid_of(judge.position(index));
      ASSERT_FALSE(found->boxes.empty());
    }
  }
  EXPECT_GT(winnable * kThinning, 10'000);
  EXPECT_GT(std::ranges::min(found_by_kind) * kThinning, 11);
}

TEST(Deadlock, NoPositionAlongAPublishedSolutionIsAccused) {
  const std::vector<PublishedLevel> levels = published_levels();
  ASSERT_EQ(levels.size(), 1'011);
  for (const PublishedLevel& level : levels) {
    const std::vector<Position> positions = level.positions();
    ASSERT_TRUE(is_solved(level.puzzle.board, positions.back())) << level.name;
    DeadlockFinder finder(level.puzzle.board, level.puzzle.start);
    // Among many boxes the corral search takes milliseconds, and the next push changes little.
    const std::size_t corral_stride =
        level.puzzle.start.boxes.size() > 32 && !examines_every_position() ? 32 : 1;
    for (std::size_t push = 0; push < positions.size(); push += kThinning * kThinning) {
      const DeadlockKind deepest =
          push % corral_stride == 0 ? DeadlockKind::Corral : DeadlockKind::Unmatchable;
      ASSERT_FALSE(finder.find(positions[push], deepest)) << level.name << " after push " << push;
    }
  }
}

TEST(Deadlock, ThousandsOfBoxesAndCorrals) {
  Grid grid(200, 200);
  for (int row = 2; row < 198; ++row) {
    for (int column = 2 + row % 2; column < 198; column += 2) grid[{row, column}] = kBox | kGoal;
  }
  grid[{0, 0}] = kPlayer;
  const Puzzle puzzle(grid);
  EXPECT_FALSE(DeadlockFinder(puzzle.board, puzzle.start).find(puzzle.start));
}

}  // namespace
}  // namespace sokoscope

#include "core/analysis/deadlock.h"

#include <gtest/gtest.h>

#include "tests/support/boards.h"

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
  EXPECT_EQ(found.reason, "the box at 0,1 can never reach a goal");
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

}  // namespace
}  // namespace sokoscope

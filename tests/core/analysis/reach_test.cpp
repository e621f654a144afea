#include "core/analysis/reach.h"

#include <gtest/gtest.h>

#include "tests/support/boards.h"

namespace sokoscope {
namespace {

TEST(Reach, BoxesStopThePlayerButNotThePlayArea) {
  const Puzzle puzzle("#@ $ .# #");
  EXPECT_EQ(puzzle.board.cells_of(player_reach(puzzle.board, puzzle.start)),
            (std::vector<Cell>{{0, 1}, {0, 2}}));
  EXPECT_EQ(play_area(puzzle.board, puzzle.start.player).size(), 5);
}

TEST(Reach, AWalkGoesRoundBoxes) {
  const Puzzle puzzle("@$ #.\n   # ");
  const auto walk_to = [&](Cell cell) {
    return shortest_walk(puzzle.board, puzzle.start, puzzle.board.square_of(cell));
  };
  EXPECT_EQ(walk_to({0, 2}), moves_from("drru"));
  EXPECT_EQ(walk_to({0, 0}), Moves{});
  EXPECT_EQ(walk_to({0, 1}), std::nullopt);
  EXPECT_EQ(walk_to({0, 4}), std::nullopt);
}

TEST(Reach, TheWayOutPassesThroughBoxes) {
  const Puzzle open("####\n#@$.\n####");
  EXPECT_EQ(way_out(open.board, open.start.player), (std::vector<Cell>{{1, 1}, {1, 2}, {1, 3}}));
  const Puzzle closed("#####\n#@$.#\n#####");
  EXPECT_TRUE(way_out(closed.board, closed.start.player).empty());
}

}  // namespace
}  // namespace sokoscope

#include <gmock/gmock.h>

#include <random>

#include "core/reverse/reverse_game.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

TEST(ReverseGame, WhereverPullingStopsTheLevelCanBeSolved) {
  std::mt19937 random(2);
  int pulled = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    Result<ReverseGame> game = ReverseGame::start(random_tiny_level(seed));
    if (!game) continue;
    const Grid solved = game->grid();
    for (int move = 0; move < 40; ++move) game->move(kDirections[random() % 4], true);
    if (game->pulls() == 0) continue;
    ++pulled;
    const Puzzle puzzle(game->grid());
    EXPECT_TRUE(play(puzzle.board, puzzle.start, game->solution().value()).solved) << game->grid();
    game->seek(0);
    EXPECT_EQ(game->grid(), solved);
  }
  EXPECT_GT(pulled, 50);
}

TEST(ReverseGame, MeetsOnlyWhereThePlayerIsOnTheRightSide) {
  const Grid level = grid_from("@ $ .  ");
  const Puzzle puzzle(level);
  const Line forward(std::make_shared<Board>(level), puzzle.start, moves_from("rrrr"));
  const ReverseGame left = *ReverseGame::of_list(level, {.text = "[rrr]L*"});
  EXPECT_FALSE(left.meeting(forward, 1));
  EXPECT_EQ(left.meeting(forward, 2).value().solution, moves_from("rrr"));
  const ReverseGame right = *ReverseGame::of_list(level, {.text = "[5r]R*"});
  EXPECT_FALSE(right.meeting(forward, 4)) << "the box is at 0,5 in both";
}

TEST(ReverseGame, NamesTheMoveOfAListThatCannotBeMade) {
  const Grid level = grid_from("#@ $ .#");
  const auto fault = [&](const char* text) {
    return ReverseGame::of_list(level, {.text = text}).error().message;
  };
  EXPECT_THAT(fault("[]R"), HasSubstr("move 1 of the reverse list has no box to pull"));
  EXPECT_THAT(fault("[]rll"), HasSubstr("move 3 of the reverse list ends on a wall"));
  EXPECT_THAT(fault("[99u]"), HasSubstr("ends on a wall"));
  EXPECT_THAT(fault("[rx]"), HasSubstr("is \"x\""));
  EXPECT_THAT(fault("[rr"), HasSubstr("has no \"]\""));
}

}  // namespace
}  // namespace sokoscope

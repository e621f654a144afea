#include "core/model/rules.h"

#include <gtest/gtest.h>

#include "tests/support/boards.h"

namespace sokoscope {
namespace {

Playback played(std::string_view picture, std::string_view lurd,
                OnBlocked on_blocked = OnBlocked::Stop) {
  const Puzzle puzzle(picture);
  return play(puzzle.board, puzzle.start, moves_from(lurd), on_blocked);
}

TEST(Rules, PushesAreWorkedOutFromTheBoard) {
  const Playback playback = played("#@ $ .#", "Rrr");
  EXPECT_EQ(playback.lurd, "rRR");
  EXPECT_EQ(playback.pushes, 2);
  EXPECT_TRUE(playback.solved);
}

TEST(Rules, ABlockedMoveChangesNothing) {
  const Puzzle puzzle("#@$$..#");
  Position position = puzzle.start;
  EXPECT_EQ(step(puzzle.board, position, Direction::Left), StepResult::Wall);
  EXPECT_EQ(step(puzzle.board, position, Direction::Right), StepResult::BoxBlocked);
  EXPECT_EQ(position, puzzle.start);
}

TEST(Rules, AnIllegalMoveSaysWhatStoppedIt) {
  EXPECT_EQ(played("#@$.", "l").illegal->cause, "the player at 0,1 walks into a wall");
  EXPECT_EQ(played("@$.", "u").illegal->cause,
            "the player at 0,0 walks into the edge of the board");
  EXPECT_EQ(played("@$$..", "r").illegal->cause, "the box at 0,1 is blocked by another box");
  const Playback late = played("@$.#", "rr");
  EXPECT_EQ(late.illegal->number, 2);
  EXPECT_EQ(late.illegal->reason, StepResult::BoxBlocked);
  EXPECT_FALSE(late.solved);
}

TEST(Rules, BlockedMovesCanBeSkipped) {
  const Playback playback = played("#@ $ .#", "rRuR", OnBlocked::Skip);
  EXPECT_TRUE(playback.solved);
  EXPECT_EQ(playback.skipped, 1);
}

TEST(Rules, AWinNeedsAPushAndExactlyTheGoals) {
  EXPECT_FALSE(played(" @*  \n     ", "l").solved);
  EXPECT_TRUE(played(" @*  \n     ", "rdrrul").solved);
  EXPECT_FALSE(played("@$..", "r").solved);
  EXPECT_FALSE(played("@$. ", "rr").solved);
}

TEST(Rules, AGoalComesBackWhenTheBoxLeaves) {
  const Puzzle puzzle("@*  ");
  EXPECT_EQ(puzzle.board.grid_of(played("@*  ", "rr").end), grid_from(" .@$"));
}

}  // namespace
}  // namespace sokoscope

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

TEST(Rules, AStepSaysWhatMovedOrWhatWasInTheWay) {
  const Puzzle puzzle("@ $ $");
  const auto square = [&](int column) { return puzzle.board.square_of({0, column}); };
  Position position = puzzle.start;
  const StepOutcome walk = step(puzzle.board, position, Direction::Right);
  EXPECT_EQ(walk.player, square(1));
  EXPECT_TRUE(walk.boxes().empty());
  const StepOutcome push = step(puzzle.board, position, Direction::Right);
  EXPECT_EQ(push.player, square(2));
  ASSERT_EQ(push.boxes().size(), 1);
  EXPECT_EQ(push.boxes()[0], (BoxStep{square(2), square(3)}));
  const StepOutcome blocked = step(puzzle.board, position, Direction::Right);
  EXPECT_EQ(blocked.player, square(2));
  EXPECT_EQ(blocked.obstacle, square(4));
}

TEST(Rules, TheWinRulesDifferOnlyWithBoxesOrGoalsToSpare) {
  const auto wins = [](std::string_view picture) {
    std::string letters;
    const BoxCount count = count_boxes(grid_from(picture));
    if (is_win(count)) letters += 'e';
    if (is_win(count, WinRule::AllGoals)) letters += 'g';
    if (is_win(count, WinRule::AllBoxes)) letters += 'b';
    EXPECT_EQ(may_be_win(count), !letters.empty());
    return letters;
  };
  EXPECT_EQ(wins("@**"), "egb");
  EXPECT_EQ(wins("@*$"), "g");
  EXPECT_EQ(wins("+*"), "b");
  EXPECT_EQ(wins("@*$."), "");
  EXPECT_EQ(wins("@"), "");
}

TEST(Rules, AnIllegalMoveSaysWhatStoppedIt) {
  EXPECT_EQ(played("#@$.", "l").illegal->cause, "the player at row 0, column 1 walks into a wall");
  EXPECT_EQ(played("@$.", "u").illegal->cause,
            "the player at row 0, column 0 walks into the edge of the board");
  EXPECT_EQ(played("@$$..", "r").illegal->cause,
            "the box at row 0, column 1 is blocked by another box");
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

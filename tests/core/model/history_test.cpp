#include "core/model/history.h"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/boards.h"

namespace sokoscope {
namespace {

constexpr std::string_view kRoom = R"(
#########
#       #
#  $ .  #
#  @*$  #
#    .  #
#       #
#########)";

History new_game(std::string_view picture = kRoom) {
  const Puzzle puzzle(picture);
  return {std::make_shared<Board>(puzzle.board), puzzle.start};
}

void play_all(History& history, std::string_view lurd) {
  for (const Direction direction : moves_from(lurd)) history.play(direction);
}

/// The property: whatever was done, the position is what replaying from the start gives.
TEST(History, UndoRedoAndSeekAgreeWithReplayingFromTheStart) {
  const Puzzle puzzle(kRoom);
  for (unsigned seed = 0; seed < 6; ++seed) {
    std::mt19937 random(seed);
    History history = new_game();
    Moves moves;
    int frame = 0;
    for (int action = 0; action < 600; ++action) {
      const unsigned choice = random() % 10;
      if (choice < 5) {
        for (unsigned burst = random() % 3 == 0 ? 150 : 1; burst > 0; --burst) {
          const Direction direction = kDirections[random() % 4];
          if (!is_legal(history.play(direction))) continue;
          if (frame == std::ssize(moves) || moves[frame] != direction) {
            moves.resize(frame);
            moves.push_back(direction);
          }
          ++frame;
        }
      } else if (choice < 7) {
        ASSERT_EQ(history.undo(), frame > 0);
        frame = std::max(0, frame - 1);
      } else if (choice < 9) {
        ASSERT_EQ(history.redo(), frame < std::ssize(moves));
        frame = std::min<int>(moves.size(), frame + 1);
      } else {
        frame = static_cast<int>(moves.size() - random() % (moves.size() / 3 + 1));
        history.seek(frame);
      }
      const Playback expected = play(puzzle.board, puzzle.start, std::span(moves).first(frame));
      ASSERT_EQ(history.position(), expected.end) << "seed " << seed << ", action " << action;
      ASSERT_EQ(history.line().pushes_until(frame), expected.pushes);
      ASSERT_EQ(history.line().moves(), moves);
    }
    EXPECT_GT(moves.size(), 512U) << "the walk must pass a checkpoint";
  }
}

TEST(History, ChangesAreTheDifferenceBetweenFrames) {
  History history = new_game();
  play_all(history, "urdlldrruu");
  const Line& line = history.line();
  ASSERT_GT(line.push_frames().size(), 1U);
  for (int frame = 1; frame <= line.last_frame(); ++frame) {
    Grid grid = line.grid_at(frame - 1);
    for (const CellChange& change : line.changes_at(frame)) {
      EXPECT_EQ(grid[change.cell], change.before);
      grid[change.cell] = change.after;
    }
    EXPECT_EQ(grid, line.grid_at(frame));
  }
}

TEST(History, ARestartIsTakenBackEvenAfterOtherMoves) {
  History history = new_game();
  play_all(history, "ull");
  const Position before = history.position();
  history.restart();
  play_all(history, "d");
  history.undo();
  EXPECT_EQ(history.frame(), 0);
  history.undo();
  EXPECT_EQ(history.position(), before);
  history.redo();
  history.redo();
  EXPECT_EQ(history.line().lurd(), "d");
  EXPECT_EQ(history.frame(), 1);
}

TEST(History, PlayingFromTheMiddleOfAKeptBranchForksIt) {
  History history = new_game();
  history.add_branch("Attempt", moves_from("llu"));
  history.seek(1);
  play_all(history, "d");
  ASSERT_EQ(history.branches().size(), 2U);
  EXPECT_EQ(history.branches()[0].line.lurd(), "llu");
  EXPECT_EQ(history.line().lurd(), "ld");

  history.switch_branch(0, 1);
  play_all(history, "d");
  EXPECT_EQ(history.branches().size(), 2U) << "the same fork is not made twice";
  history.remove_branch(1);
  EXPECT_EQ(history.line().lurd(), "llu");
}

TEST(History, AnIllegalMoveKeepsItsTail) {
  History history = new_game("#@ $ .#");
  history.add_branch("", moves_from("rRuRl"));
  EXPECT_EQ(history.line().last_frame(), 2);
  EXPECT_EQ(history.line().illegal()->number, 3);
  EXPECT_EQ(history.line().lurd(), "rRurl");
  history.seek(2);
  play_all(history, "r");
  EXPECT_TRUE(history.is_solved());
  EXPECT_EQ(history.branches()[0].line.unplayed().size(), 3U);
}

TEST(History, StepsByPushBothWays) {
  History history = new_game("#@  $   .#");
  play_all(history, "rrRlrRl");
  EXPECT_EQ(history.line().next_push(0), 3);
  EXPECT_EQ(history.line().next_push(3), 6);
  EXPECT_EQ(history.line().next_push(6), 7);
  EXPECT_EQ(history.line().previous_push(7), 6);
  EXPECT_EQ(history.line().previous_push(6), 3);
  EXPECT_EQ(history.line().previous_push(3), 0);
}

TEST(History, BookmarksStayInFrameOrder) {
  History history = new_game();
  play_all(history, "llu");
  history.set_bookmark(0, {3, "late"});
  history.set_bookmark(0, {1, "early"});
  history.set_bookmark(0, {3, "renamed"});
  EXPECT_EQ(history.branch().bookmarks, (std::vector<Bookmark>{{1, "early"}, {3, "renamed"}}));
}

}  // namespace
}  // namespace sokoscope

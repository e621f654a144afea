#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using Replaying = WindowTest;

/// The game forgets the goal when the player steps off it.
const std::string kFaultyLog =
    "######\n#@.$ #\n######\n\nmove: r\n######\n# +$ #\n######\n\nmove: l\n######\n#@ $ "
    "#\n######\n";

TEST_F(Replaying, StepsByMoveAndByPush) {
  open("a.way", way_of(kOneBoxRoom, "urdRR"));
  EXPECT_EQ(mode(), Mode::Replay);
  const auto frame_after = [&](const char* keys) {
    press(keys);
    return session().frame();
  };
  EXPECT_EQ(frame_after("Right Right Left"), 1);
  EXPECT_EQ(frame_after("Shift+Right"), 4);
  EXPECT_EQ(frame_after("End Shift+Left"), 4);
  EXPECT_EQ(frame_after("Home Ctrl+Y"), 1);
  press("Ctrl+G");
  type("3");
  EXPECT_EQ(frame_after("Enter"), 3);
  click("2,2 → 2,3");
  EXPECT_EQ(session().frame(), 4);
  const Rect bar = find("timeline");
  drag({bar.centre(), {bar.left + bar.width() / 5, bar.top}});
  EXPECT_EQ(session().frame(), 1);
}

TEST_F(Replaying, PlaysAtTheChosenSpeedAndStopsAtTheEnd) {
  open("a.way", way_of(kOneBoxRoom, "10(ud)"));
  press("Down Space");
  wait(1);
  EXPECT_EQ(session().frame(), 4);
  wait(5);
  EXPECT_EQ(session().frame(), 20);
  EXPECT_FALSE(bench().navigator.viewer()->is_playing());
}

TEST_F(Replaying, IllegalMoveIsShownWithItsTail) {
  open("a.way", way_of(kOneBoxRoom, "uurd"));
  press("End");
  EXPECT_TRUE(shows("Move 2 (up) is illegal"));
  EXPECT_TRUE(shows("3 not played"));
}

TEST_F(Replaying, HoverIsLinkedBothWaysAndACellTellsItsStory) {
  open("a.way", way_of(kOneBoxRoom, "rRR"));
  point(cell(2, 5, "grid"));
  EXPECT_EQ(bench().shell.view.hovered, (Cell{2, 5}));
  point(cell(1, 1));
  EXPECT_TRUE(shows("row 1, column 1: floor, dead square"));
  click(cell(2, 3));
  click("Its box: 2 pushes");
  click("2,4 → 2,5");
  EXPECT_EQ(session().frame(), 3);
}

TEST_F(Replaying, LosingMoveOffersALineThatWins) {
  open("a.way", way_of(kOneBoxRoom, "rdrUl"));
  press("End");
  EXPECT_TRUE(shows("Lost at move 4"));
  click("Show a Way to Win");
  EXPECT_EQ(session().frame(), 3);
  EXPECT_TRUE(session().history()->line().ends_solved());
  EXPECT_EQ(branch_count(), 2);
}

TEST_F(Replaying, BranchesAndBookmarksAreSavedInTheWay) {
  open("a.way", way_of(kOneBoxRoom, "rRR"));
  press("Right Tab Up Ctrl+B");
  type("100% ##sure");
  press("Tab");
  type("Ask Ann");
  click("OK");
  press("Ctrl+Q");
  EXPECT_FALSE(bench().closer.has_quit());
  click("Save");
  EXPECT_TRUE(bench().closer.has_quit());
  restart(Ending::Crash);
  open("b.way", read("a.way"));
  click("Branches");
  EXPECT_EQ(lurd(), "ru");
  EXPECT_TRUE(shows("100% ##sure: Ask Ann"));
  EXPECT_TRUE(shows("forks after move 1"));
  point(find("3 moves, 2 pushes").centre());
  click("Compare");
  EXPECT_TRUE(shows("The replays first differ in frame 2"));
  click("Delete");
  press("Enter");
  EXPECT_EQ(branch_count(), 1);
  EXPECT_EQ(lurd(), "ru");
}

TEST_F(Replaying, BreakpointsStopRunsBothWaysAndPlayback) {
  open("a.way", way_of(kOneBoxRoom, "urdRRlu"));
  click("Breakpoints");
  click("reaches a goal");
  press("F5");
  EXPECT_EQ(session().frame(), 5);
  press("End Shift+F5");
  EXPECT_EQ(session().frame(), 5);
  press("Home Space");
  wait(3);
  EXPECT_EQ(session().frame(), 5);
}

TEST_F(Replaying, ReproRestoresBoardMovesAndFrame) {
  open("a.way", way_of(kOneBoxRoom, "rRR"));
  press("Right Right Ctrl+Shift+C Ctrl+W");
  EXPECT_TRUE(grid().empty());
  press("Ctrl+V");
  EXPECT_EQ(lurd(), "rRR");
  EXPECT_EQ(session().frame(), 2);
}

TEST_F(Replaying, TraceShowsItsFaultAndFollowsTheLog) {
  open("game.log", kFaultyLog);
  press("F8");
  EXPECT_EQ(session().frame(), 2);
  EXPECT_TRUE(shows("goal-changed: "));
  EXPECT_TRUE(shows("Expected: by the rules"));
  EXPECT_TRUE(shows("Likely cause"));
  write("game.log", kFaultyLog + "\nmove: r\n######\n# @$ #\n######\n\nmove: r\n###");
  wait(1);
  EXPECT_EQ(session().frames().last_frame(), 3);
  EXPECT_EQ(session().frame(), 2);
  press("Ctrl+Shift+C Ctrl+W Ctrl+V");
  EXPECT_TRUE(shows("goal-changed: "));
}

TEST_F(Replaying, TraceOptionsExplainAGameThatHidesGoals) {
  open("game.log", "######\n#@.$ #\n######\n\nmove: r\n######\n# @$ #\n######\n");
  EXPECT_FALSE(shows("No fault"));
  press("F8");
  click("Log Options");
  click("Hidden goals: the game");
  click("Open");
  EXPECT_TRUE(shows("No fault, but not everything could be checked"));
}

TEST_F(Replaying, SolverWorksFromAnyPosition) {
  open("room.xsb", kOneBoxRoom);
  press("Up H");
  EXPECT_TRUE(shows("Hint: push the box right (row 2, column 3)"));
  press("F6");
  EXPECT_EQ(mode(), Mode::Replay);
  EXPECT_EQ(session().frame(), 1);
  EXPECT_TRUE(session().history()->line().ends_solved());
  command("Optimize Moves");
  EXPECT_EQ(lurd(), "rRR");
  click("Records");
  EXPECT_TRUE(shows("by the solver"));
  press("Tab R Right Down Right Up F6");
  EXPECT_TRUE(shows("there is no win after move 4"));
}

TEST_F(Replaying, ExportsAreWritten) {
  open("a.way", way_of(kOneBoxRoom, "rRR"));
  for (const auto& [label, magic] :
       {std::pair("Export Picture", "PNG"), std::pair("Export Contact Sheet", "PNG"),
        std::pair("Export Animated GIF", "GIF89")}) {
    command(label);
    if (shows("First frame")) press("Enter");
    choose_file(label);
    EXPECT_THAT(read(label).substr(0, 8), HasSubstr(magic));
  }
}

}  // namespace
}  // namespace sokoscope

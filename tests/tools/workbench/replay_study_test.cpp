#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using ReplayStudy = WindowTest;

const std::string kWideRoom =
    "#########\n"
    "#       #\n"
    "#       #\n"
    "#  @$ . #\n"
    "#       #\n"
    "#########\n";

/// Move 3 is a detour, and move 9 pushes the box against the top wall.
const std::string kDetourThenLoss = "drUluRdrUl";

TEST_F(ReplayStudy, TheGraphShowsWasteAndLeadsToTheLosingMove) {
  open("a.way", way_of(kWideRoom, kDetourThenLoss));
  EXPECT_TRUE(shows("2 pushes to win"));
  EXPECT_TRUE(shows("2 pushes wasted"));
  EXPECT_FALSE(shows("only a bound"));
  click("losing move in the graph");
  EXPECT_EQ(session().frame(), 9);
}

TEST_F(ReplayStudy, AClickFindsTheLosingMoveAmongMany) {
  open("a.way", way_of(kWideRoom, "30000(ud)" + kDetourThenLoss + "20000(lr)"));
  click("losing move in the graph");
  EXPECT_EQ(session().frame(), 60'009);
}

TEST_F(ReplayStudy, TheFrameOnTheBoardIsCountedWhereTheGraphSkipsIt) {
  open("a.way", way_of(kWideRoom, "9000(RurrdLulld)"));
  const auto& replay = *bench().navigator.activity<ReplayActivity>();
  int frame = 1;
  while (replay.pushes_needed(frame).is_exact()) frame += 10;
  bench().navigator.seek(frame);
  settle();
  EXPECT_EQ(describe(replay.pushes_needed(frame)), "1 push to win");
}

TEST_F(ReplayStudy, PushesAreRatedAndAClickTriesOne) {
  open("a.way", way_of(kWideRoom, kDetourThenLoss));
  press("P");
  EXPECT_TRUE(shows("Push up from row 3, column 4: 4 pushes to win"));
  EXPECT_TRUE(shows("Push down from row 3, column 4: lost"));
  click("Push right from row 3, column 4: 2 pushes to win");
  click("Push right from row 3, column 5: 1 push to win");
  EXPECT_EQ(lurd(), "RR");
  EXPECT_EQ(session().history()->branches().front().line.lurd(), kDetourThenLoss);
}

TEST_F(ReplayStudy, HistoryFoldsWalks) {
  open("a.way", way_of(kWideRoom, kDetourThenLoss + "uuu"));
  click("Pushes");
  EXPECT_FALSE(shows("3,3 → 4,3"));
  click("2 steps");
  click("3,3 → 4,3");
  EXPECT_EQ(session().frame(), 1);
  click("2,4 → 2,5");
  EXPECT_EQ(session().frame(), 6);
}

TEST_F(ReplayStudy, SavingKeepsTheTestersLineFirst) {
  open("a.way", way_of(kWideRoom, kDetourThenLoss));
  press("End");
  click("Show a Way to Win");
  press("Ctrl+S");
  const std::string saved = read("a.way");
  ASSERT_THAT(saved, HasSubstr("A way to win"));
  EXPECT_LT(saved.find(kDetourThenLoss), saved.find("A way to win"));
}

TEST_F(ReplayStudy, ANewGameIsSavedWithItsCurrentLineFirst) {
  open("room.xsb", kWideRoom);
  press("Up Up R Right Right Ctrl+S");
  choose_file("mine.way");
  press("Ctrl+B Enter Ctrl+S");
  const std::string saved = read("mine.way");
  ASSERT_THAT(saved, HasSubstr("\nuu"));
  EXPECT_LT(saved.find("\nRR"), saved.find("\nuu"));
}

TEST_F(ReplayStudy, BreakpointsAreBuiltFromMenusAndSurviveARestart) {
  open("a.way", way_of(kWideRoom, kDetourThenLoss));
  click("Breakpoints");
  click("New…");
  click("Box menu");
  click("now at row 3, column 4");
  click("Hits menu");
  click("from hit 2 on");
  click("Deadlock menu");
  click("in a deadlock");
  EXPECT_TRUE(shows("never stops here"));
  click("Deadlock menu");
  click("either way");
  EXPECT_TRUE(shows("2 stops, from frame 6"));
  click("Done");
  wait(2);
  restart(Ending::Crash);
  press("F5");
  EXPECT_EQ(session().frame(), 6);
  open("other.way", way_of(kOneBoxRoom, "rRR"));
  EXPECT_TRUE(bench().board.breakpoints().active().empty());
}

TEST_F(ReplayStudy, NothingIsProvenOfALevelWithAnUnknownSymbol) {
  open("a.way", way_of("#######\n#.@$ ?#\n#######\n", "RR"));
  press("End P");
  ASSERT_EQ(session().frame(), 2);
  EXPECT_FALSE(shows("From here:"));
  EXPECT_FALSE(shows("Lost"));
  EXPECT_FALSE(session().shown().deadlock);
}

TEST_F(ReplayStudy, ALogsFrameIsTestedForDeadlocks) {
  open("game.log", "######\n#.@$ #\n######\n\nmove: r\n######\n#. @$#\n######\n");
  press("End");
  ASSERT_TRUE(session().shown().deadlock);
  EXPECT_EQ(session().shown().deadlock->kind, DeadlockKind::DeadSquare);
}

TEST_F(ReplayStudy, ABoardThatWasNotTestedDoesNotSayNoneFound) {
  open("uneven.xsb", "######\n#.@$$#\n######\n");
  EXPECT_FALSE(shows("none found"));
}

}  // namespace
}  // namespace sokoscope

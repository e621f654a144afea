#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

const std::string kTwoBoxYard =
    "#######\n"
    "#     #\n"
    "# $#. #\n"
    "# $ . #\n"
    "#@   ##\n"
    "######\n";

using Designing = WindowTest;

TEST_F(Designing, TheEditorMarksWhatIsIdleAndWallsItUp) {
  const std::string level = "#######\n#@ $ .#\n# #####\n#    *#\n#######\n";
  open("idle.xsb", level);
  press("E");
  EXPECT_TRUE(shows("Difficulty 1.0"));
  EXPECT_TRUE(shows("5 unneeded cells, 1 box can stay put"));
  click("Wall Up");
  EXPECT_EQ(grid().rows()[3], "#####*#");
  EXPECT_FALSE(shows("unneeded cells"));
  press("Ctrl+Z");
  EXPECT_EQ(grid(), grid_from(level));
}

TEST_F(Designing, WallUpLeavesTheFloorThatAStoredSolutionWalksOn) {
  open("idle.sok", "#######\n#@ $ .#\n# #####\n#     #\n#######\n\nSolution\nddrluurRR\n");
  press("E");
  click("Wall Up");
  EXPECT_EQ(grid().rows()[3], "#  ####");
  EXPECT_EQ(summary().count(Severity::Error), 0);
}

TEST_F(Designing, StoreSolutionsShowsNoTickBesideABrokenSolution) {
  open("broken.sok", kOneBoxRoom + "\nSolution\nrR\n");
  press("Ctrl+Shift+K");
  EXPECT_EQ(bench().solutions.progress().tone, Tone::Warning);
  EXPECT_TRUE(shows("stored moves do not work in 1 level"));
  bench().solutions.remove(0);
  press("Ctrl+Shift+K");
  EXPECT_EQ(bench().solutions.progress().tone, Tone::Good);
  press("E");
  click(cell(2, 2));
  EXPECT_EQ(bench().solutions.progress().text, "");
}

TEST_F(Designing, ASuggestionKeepsLockedCellsAndIsOneUndo) {
  open("yard.xsb", kTwoBoxYard);
  press("E");
  point(cell(2, 2));
  press("K G");
  ASSERT_FALSE(bench().designer.suggestions().empty());
  for (const Generated& each : bench().designer.suggestions()) EXPECT_EQ((each.grid[{2, 2}]), kBox);
  const Grid first = bench().designer.suggestions()[0].grid;
  click("suggestion 1");
  EXPECT_EQ(grid(), first);
  EXPECT_TRUE(bench().analysis.has_stored_solution(*bench().board.level()));
  press("Ctrl+Z");
  EXPECT_EQ(grid(), grid_from(kTwoBoxYard));
}

TEST_F(Designing, ThePackIsRatedAndSortsByDifficulty) {
  open("pack.xsb", bytes_of(source_path("tests/examples/difficulty-spike.xsb")));
  press("F3");
  EXPECT_TRUE(shows("spike 4.7"));
  click("Difficulty");
  EXPECT_THAT(bench().navigator.activity<PackActivity>()->rows(), testing::ElementsAre(0, 2, 1));
  const Rect curve = find("curve");
  click({curve.right - 5, curve.centre().y});
  EXPECT_EQ(level_number(), 2);
}

TEST_F(Designing, PullingMakesAStartThatHasASolution) {
  open("corridor.xsb", kCorridor);
  press("E Ctrl+R");
  click(cell(1, 4));
  press("Left Enter");
  EXPECT_EQ(grid().rows()[1], "#  @$.#");
  EXPECT_EQ(bench().library.level(*bench().board.level()).lists.at(0).text, "R");
}

TEST_F(Designing, TheReverseGameJoinsTheForwardOneFromEitherSide) {
  for (const bool pulls_first : {true, false}) {
    open(pulls_first ? "a.xsb" : "b.xsb", pulls_first ? kCorridor : kOneBoxRoom);
    if (!pulls_first) press("Right Right");
    press("Ctrl+R");
    click(cell(pulls_first ? 1 : 2, 4));
    press("Left");
    if (pulls_first) press("Escape Right Right");
    EXPECT_EQ(mode(), Mode::Replay);
    EXPECT_EQ(lurd(), "rRR");
  }
}

TEST_F(Designing, AStoredReverseListIsSteppedThrough) {
  open("back.sok", kCorridor + "\nSnapshot\n[3r]2L\n");
  bench().navigator.show_stored_list(0);
  press("Space");
  const ReverseGame& game = *bench().navigator.reverse().game();
  EXPECT_EQ(game.grid().rows()[1], "#  @$.#");
  press("End");
  EXPECT_EQ(game.grid().rows()[1], "# @$ .#");
  EXPECT_EQ(mode(), Mode::Play);
}

}  // namespace
}  // namespace sokoscope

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

TEST_F(Designing, SortingByDifficultyWaitsForTheRatingAndIsOneUndo) {
  open("pack.xsb", "#####\n#$@.#\n#####\n\n" + kTwoBoxYard + "\n" + kCorridor);
  command("Sort by Difficulty");
  EXPECT_EQ(document().level(0).grid, grid_from(kCorridor));
  EXPECT_EQ(document().level(1).grid, grid_from(kTwoBoxYard));
  EXPECT_TRUE(shows("1 level without a difficulty"));
  press("Ctrl+Z");
  EXPECT_FALSE(document().has_unsaved_edits());
}

TEST_F(Designing, WhatNeedsTheClassicRulesSaysSo) {
  open("chains.sok", "Rules: push=any\n\n" + kTwoBoxYard);
  command("Sort by Difficulty");
  EXPECT_TRUE(shows("no level of this pack has a difficulty"));
  press("Ctrl+F7");
  EXPECT_TRUE(shows("left out for 1 level with a game's own rules"));
  command("Generate Levels");
  EXPECT_TRUE(shows("chains.sok has rules of its own"));
}

class Generating : public WindowTest {
 protected:
  void fill_in(const std::string& label, std::string_view text) {
    click("field " + label);
    press("Ctrl+A Backspace");
    type(text);
  }

  void order_small_levels() {
    fill_in("Size", "6x6");
    fill_in("Boxes", "1");
    fill_in("How many", "3");
    fill_in("Difficulty", "");
    fill_in("Pushes", "2..4");
    press("Enter");
  }

  const std::vector<Generator::Offer>& offers() { return bench().generator.offers(); }
};

TEST_F(Generating, FromTheWelcomeScreenMakesAPackOfTheKeptLevels) {
  restart(Ending::Crash);
  click("Design a Pack…");
  order_small_levels();
  ASSERT_EQ(offers().size(), 3U);
  const Grid last = offers()[2].level.grid;
  click("offer 2");
  click("Add 2 Levels");
  EXPECT_EQ(mode(), Mode::Pack);
  ASSERT_EQ(document().level_count(), 2);
  EXPECT_EQ(document().level(1).grid, last);
  EXPECT_TRUE(document().has_unsaved_edits());
  EXPECT_EQ(summary().count(Status::Solved), 2);
}

TEST_F(Generating, KeepsItsOffersWhenClosedAndAddsThemAsOneUndo) {
  open("pack.sok", kTwoLevels);
  press("Ctrl+Shift+G");
  order_small_levels();
  click("offer 1");
  click("Generate More");
  EXPECT_EQ(offers().size(), 5U);
  press("Escape");
  press("Ctrl+Shift+G");
  click("Add 5 Levels");
  EXPECT_EQ(document().level_count(), 7);
  for (const LevelFinding& finding : bench().pack_review.findings())
    EXPECT_NE(finding.rule, "similar-level");
  press("Ctrl+Z");
  EXPECT_EQ(document().level_count(), 2);
}

TEST_F(Generating, SaysWhatIsWrongWithAnOrder) {
  command("Design a Pack");
  fill_in("Difficulty", "7..2");
  press("Enter");
  EXPECT_THAT(bench().generator.remark().text, HasSubstr("Difficulty: \"7..2\" must have"));
  EXPECT_TRUE(offers().empty());
}

TEST_F(Designing, AShortcutPlaysBesideTheStoredSolution) {
  open("short.sok", bytes_of(source_path("tests/examples/shortcut.xsb")));
  press("Ctrl+F7");
  click("it can be solved in 1 push");
  press("Right");
  EXPECT_TRUE(shows("solved in 1 push"));
  EXPECT_TRUE(shows("push 0 / 3"));
  press("Space");
  wait(3);
  EXPECT_TRUE(shows("solved in 3 pushes"));
  click("Store the Shorter Way");
  EXPECT_EQ(bench().analysis.stored_solution(*bench().board.level())->pushes, 1);
  EXPECT_FALSE(shows("it can be solved in 1 push"));
}

TEST_F(Designing, ANearCopyPlaysBesideItsOriginalTurnedAlike) {
  open("alike.xsb", bytes_of(source_path("tests/examples/similar-level.xsb")));
  press("Ctrl+F7");
  click("nearly the same as level 1");
  press("Space");
  wait(3);
  for (const SideBySide::Side& side : bench().side_by_side.sides())
    EXPECT_TRUE(side.game.history()->is_solved()) << side.caption;
  click("Delete Level 2");
  EXPECT_EQ(document().level_count(), 1);
  press("Ctrl+Z");
  EXPECT_TRUE(shows("nearly the same as level 1"));
}

TEST_F(Designing, TheEditorMarksNoFloorThatTheLevelAllows) {
  open("idle.sok", "#######\n#@ $ .#\n# #####\n#     #\n#######\nAllow: idle-floor\n");
  press("E");
  EXPECT_TRUE(shows("Difficulty 1.0"));
  EXPECT_FALSE(shows("unneeded cells"));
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

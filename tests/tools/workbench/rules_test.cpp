#include "tests/tools/workbench/fixture.h"
#include "tools/workbench/shell/legend_dialog.h"

namespace sokoscope {
namespace {

using OwnRules = WindowTest;

/// The box slides onto the plate, which opens the way to the exit.
const std::string kIceAndDoor =
    "#########\n"
    "#@$~~o  #\n"
    "# #######\n"
    "#  D  E #\n"
    "#########\n"
    "Rules: win=all-goals,ice=boxes\n"
    "Legend: ice=~,plate=o,door=D,exit=E\n";

TEST_F(OwnRules, ALevelWithIceAndADoorIsDrawnProvenPlayedSavedAndReopened) {
  open("mine.sok", "#########\n#@$     #\n##### ###\n#####.###\n#########\n");
  press("E 2");
  click(cell(3, 5));
  click("Paint Ice");
  drag({cell(1, 3), cell(1, 6)});
  click("Label blue");
  click("Paint Plate");
  click(cell(1, 7));
  click("Paint Door");
  click(cell(2, 5));
  click("Paint Exit");
  click(cell(3, 5));
  click("Rules");
  click("All goals");
  EXPECT_TRUE(shows("Proven unsolvable") || shows("Not playable yet"));
  click("Only boxes");
  EXPECT_TRUE(shows("Solvable in 1 push (fewest), 6 moves"));
  const Grid drawn = grid_from("#########\n#@$~~~~o#\n#####D###\n#####E###\n#########",
                               "ice=~,plate:blue=o,door:blue=D,exit=E", "win=all-goals,ice=boxes");
  EXPECT_EQ(grid(), drawn);
  press("Ctrl+S");
  click("Try It");
  press("Right Right Right Right Down Down");
  EXPECT_TRUE(shows("Solved in 6 moves and 1 push"));
  restart(Ending::Quit);
  EXPECT_EQ(session().level().grid, drawn);
}

TEST_F(OwnRules, ARuleIsOneUndoAndCanBeSharedWithThePack) {
  open("two.sok", kTwoLevels);
  click("Rules");
  EXPECT_TRUE(shows("Classic Sokoban"));
  click("Is a wall");
  EXPECT_TRUE(shows("The edge of the board is a wall."));
  EXPECT_EQ(document().level(1).grid.rules.edge, EdgeRule::Open);
  click("Use These Rules for All Levels");
  EXPECT_EQ(document().level(1).grid.rules.edge, EdgeRule::Wall);
  press("Ctrl+L");
  EXPECT_EQ(grid().rules.edge, EdgeRule::Wall);
  press("Ctrl+Z Ctrl+Z Ctrl+Z");
  EXPECT_FALSE(shows("(unsaved)"));
}

TEST_F(OwnRules, ALabelOfOnesOwnIsAddedToTheLevel) {
  open("room.sok", kOneBoxRoom);
  press("E 3");
  command("Name a Label");
  type("two words");
  press("Enter");
  EXPECT_TRUE(shows("one short word"));
  choose_file("Key");
  click(cell(2, 3));
  EXPECT_EQ(describe(grid()[{2, 3}], grid().labels), "box \"key\"");
}

TEST_F(OwnRules, TheInspectorKnowsDoorsAndWrongGoals) {
  open("door.sok", kIceAndDoor);
  point(cell(3, 3));
  EXPECT_TRUE(shows("row 3, column 3: door, shut"));
  press("Right");
  EXPECT_TRUE(shows("row 3, column 3: door, open"));
  EXPECT_TRUE(shows("1,2 → 1,5"));

  open("colours.sok",
       "#######\n#@rB R#\n#  c  #\n#######\nLegend: box:red=r,goal:red=R,goal:blue=B,box:blue=c\n");
  press("Right");
  EXPECT_TRUE(shows("0 of 2"));
  click("Boxes");
  EXPECT_TRUE(shows("on a wrong goal"));
}

TEST_F(OwnRules, AHintGivesEachStepWhereWalkingIsPartOfThePuzzle) {
  open("door.sok", kIceAndDoor);
  press("H");
  EXPECT_TRUE(shows("Hint: push the box right (row 1, column 2)"));
  press("Right H");
  EXPECT_TRUE(shows("Hint: go left"));
}

TEST_F(OwnRules, AStepCanBeTheLosingMove) {
  open("trap.way", way_of("#########\n# Do@ $.#\n#########\nLegend: plate=o,door=D\n", "lll"));
  press("End");
  EXPECT_TRUE(shows("Lost at move 3"));
}

TEST_F(OwnRules, WhatIsOnlyForClassicLevelsSaysSo) {
  open("door.sok", kIceAndDoor);
  press("E");
  EXPECT_TRUE(shows("Difficulty is only for classic levels"));
  press("G Ctrl+R");
  EXPECT_THAT(errors(), testing::AllOf(testing::SizeIs(2),
                                       testing::Each(HasSubstr("only for classic levels"))));
}

TEST_F(OwnRules, TheLegendDialogTakesTheOtherKinds) {
  LegendDialog dialog;
  const Legend legend = *Legend::parse("wall=1,hole=5,box:key+ice=8");
  fill_in(dialog, legend);
  EXPECT_EQ(dialog.values.back(), "hole=5, box:key+ice=8");
  EXPECT_EQ(legend_of(dialog)->text(), legend.text());
  dialog.values.back() = "pit=5";
  EXPECT_THAT(legend_of(dialog).error().message, HasSubstr("hole"));
}

}  // namespace
}  // namespace sokoscope

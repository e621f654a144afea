#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using Editing = WindowTest;

TEST_F(Editing, DrawSolveSaveAndReopen) {
  press("Ctrl+N Ctrl+A Delete");
  click("Rectangle");
  drag({cell(0, 0), cell(2, 5)});
  click("Pencil");
  int column = 1;
  for (const char* brush : {"Paint Player (", "Paint Box (", "Paint Floor (", "Paint Goal ("}) {
    click(brush);
    click(cell(1, column++));
  }
  click("Crop");
  EXPECT_EQ(grid(), grid_from("######\n#@$ .#\n######"));
  EXPECT_TRUE(shows("Solvable in 2 pushes (fewest)"));
  click("Try It");
  drag({cell(1, 2), cell(1, 4)});
  EXPECT_TRUE(shows("Solved in 2 moves"));
  press("Ctrl+S");
  choose_file("mine.xsb");
  restart(Ending::Quit);
  EXPECT_EQ(document().path(), path("mine.xsb"));
  EXPECT_EQ(session().level().grid, grid_from("######\n#@$ .#\n######"));
  EXPECT_TRUE(shows("solved · 2 pushes"));
}

TEST_F(Editing, OneStrokeIsOneUndoAndMayGrowTheLevel) {
  open("room.xsb", kOneBoxRoom);
  press("E");
  drag({cell(1, 1), cell(1, 3), cell(-1, 3)});
  EXPECT_EQ(grid(), grid_from("   #\n#######\n####  #\n#@ $ .#\n#     #\n#######"));
  EXPECT_TRUE(shows("room.xsb (unsaved)"));
  press("Ctrl+Z");
  EXPECT_EQ(grid(), grid_from(kOneBoxRoom));
  EXPECT_FALSE(shows("(unsaved)"));
}

TEST_F(Editing, SelectionMovesCopiesAndPastes) {
  open("room.xsb", kOneBoxRoom);
  press("E S");
  drag({cell(2, 3), cell(2, 5)});
  drag({cell(2, 4), cell(1, 4)});
  press("Ctrl+C");
  point(cell(3, 2));
  press("Ctrl+V");
  EXPECT_EQ(grid(), grid_from("#######\n#  $ .#\n#@    #\n# $ . #\n#######"));
}

TEST_F(Editing, LintNamesWhatAnEditBreaks) {
  open("room.sok", kOneBoxRoom + "\nSolution\nrRR\n");
  press("E");
  click(cell(2, 2));
  EXPECT_TRUE(shows("broken-solution"));
  click(cell(0, 3), ImGuiMouseButton_Right);
  EXPECT_TRUE(shows("open-border"));
  click("Enclose");
  EXPECT_FALSE(shows("open-border"));
}

TEST_F(Editing, TransformTakesTheSolutionAlong) {
  write("room.sol", "r2R\n");
  open("room.sok", kOneBoxRoom + "\nSolution\nrRR\n");
  open("detour.way", way_of(kOneBoxRoom, "urdRR"));
  command("Mirror Left to Right");
  press("Ctrl+Z");
  command("Rotate Right");
  press("Ctrl+S");
  EXPECT_EQ(read("room.sol"), "d2D\n");
  EXPECT_THAT(read("detour.way"), HasSubstr("rdlDD"));
  EXPECT_THAT(read("room.sok"), HasSubstr("dDD"));
  EXPECT_EQ(summary().count(Severity::Error), 0);
}

TEST_F(Editing, PackEditsRewriteOnlyWhatChanged) {
  open("two.xsb", "; Keep this\n\n" + kTwoLevels);
  press("Ctrl+D Alt+Down F2 Ctrl+A");
  type("Encore");
  press("Enter PageUp PageUp");
  click("Delete");
  press("Ctrl+S");
  const std::string text = read("two.xsb");
  EXPECT_THAT(text, HasSubstr("; Keep this"));
  EXPECT_THAT(text, ::testing::Not(HasSubstr("Corridor")));
  EXPECT_LT(text.find("Room"), text.find("Encore"));
  EXPECT_EQ(document().file().pack->levels.size(), 2U);
}

TEST_F(Editing, UnsavedEditsAreAskedAboutAndOutlastACrash) {
  open("room.xsb", kOneBoxRoom);
  press("E");
  click(cell(1, 1));
  const Grid edited = grid();
  press("Ctrl+Q Escape");
  EXPECT_FALSE(bench().closer.has_quit());
  wait(2);
  restart(Ending::Crash);
  EXPECT_EQ(grid(), edited);
  press("Ctrl+Q");
  click("Discard");
  EXPECT_TRUE(bench().closer.has_quit());
  restart(Ending::Quit);
  EXPECT_EQ(grid(), grid_from(kOneBoxRoom));
  EXPECT_EQ(read("room.xsb"), kOneBoxRoom);
}

TEST_F(Editing, ReloadNeverOverwritesEditsNorTheyTheFile) {
  open("room.xsb", kOneBoxRoom);
  press("E");
  click(cell(1, 1));
  const Grid edited = grid();
  write("room.xsb", kCorridor);
  wait(1.5);
  EXPECT_EQ(grid(), edited);
  press("Ctrl+S");
  EXPECT_EQ(read("room.xsb"), kCorridor);
  click("Replace");
  EXPECT_THAT(read("room.xsb"), HasSubstr("##    #"));
}

TEST_F(Editing, FailedSaveSaysSoAndKeepsTheWork) {
  open("gone/room.xsb", kOneBoxRoom);
  press("E");
  click(cell(1, 1));
  std::filesystem::remove_all(path("gone"));
  press("Ctrl+Q Enter");
  EXPECT_THAT(errors(), ::testing::ElementsAre(HasSubstr("Not saved")));
  EXPECT_FALSE(bench().closer.has_quit());
  EXPECT_TRUE(shows("room.xsb (unsaved)"));
}

}  // namespace
}  // namespace sokoscope

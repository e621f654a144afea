#include <array>

#include "core/text/strings.h"
#include "tests/tools/workbench/fixture.h"
#include "tools/workbench/help/manual.h"

namespace sokoscope {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Not;

using Usability = WindowTest;

TEST_F(Usability, OneUndoTakesBackAWholeMousePush) {
  open("room.xsb", kOneBoxRoom);
  press("Up");
  drag({cell(2, 3), cell(2, 4)});
  const int pushed = session().frame();
  ASSERT_GT(pushed, 2);
  press("Left Ctrl+Z Ctrl+Z");
  EXPECT_EQ(session().frame(), 1);
  press("Ctrl+Y");
  EXPECT_EQ(session().frame(), pushed);
}

TEST_F(Usability, TheHintsArrowStaysOnTheBoxAndOffThePlayer) {
  open("left.xsb", "######\n#    #\n#.@$ #\n#    #\n######\n");
  press("H");
  EXPECT_TRUE(shows("push the box left (row 2, column 3)"));
  const Rect head = find("hint's arrowhead");
  const float half_cell = find("board").width() / 12;
  EXPECT_LT(head.centre().x, cell(2, 3).x);
  EXPECT_GE(head.left, cell(2, 3).x - half_cell);
}

TEST_F(Usability, CompareGoesOnToTheEndOfTheLongerAndAlignsByPush) {
  write("long.way", way_of(kOneBoxRoom, "urdRudR"));
  open("short.way", way_of(kOneBoxRoom, "rRR"));
  command("Compare With");
  choose_file("long.way");
  const Viewer& viewer = *bench().navigator.viewer();
  const auto other_frame = [&] { return viewer.comparison()->other_frame_at(viewer.position()); };
  EXPECT_TRUE(shows("The replays first differ in frame 1"));
  press("Right Right Right Right");
  EXPECT_EQ(session().frame(), 3);
  EXPECT_EQ(other_frame(), 4);
  press("End");
  EXPECT_EQ(other_frame(), 7);
  press("Home Space");
  wait(3);
  EXPECT_EQ(other_frame(), 7);

  click("Align by Push");
  EXPECT_TRUE(shows("Both replays make the same pushes"));
  press("Home Shift+Right");
  EXPECT_EQ(session().frame(), 2);
  EXPECT_EQ(other_frame(), 4);
  press("Escape");
  EXPECT_FALSE(viewer.comparison());
}

TEST_F(Usability, ComparingByPushFindsAPushThatOnlyOneHas) {
  write("long.way", way_of(kOneBoxRoom, "urdRudR"));
  open("short.way", way_of(kOneBoxRoom, "rR"));
  command("Compare With");
  choose_file("long.way");
  click("Align by Push");
  EXPECT_TRUE(shows("The replays first differ at push 2"));
  click("Go to the Difference");
  const Viewer& viewer = *bench().navigator.viewer();
  EXPECT_EQ(viewer.comparison()->other_frame_at(viewer.position()), 7);
}

TEST_F(Usability, ABlankLevelIsLeftOutOfASave) {
  open("two.xsb", kTwoLevels);
  press("Ctrl+L Ctrl+A Delete Ctrl+S");
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("Level 2 (Level 3) is blank")));
  EXPECT_EQ(read("two.xsb"), kTwoLevels);
  EXPECT_FALSE(document().has_unsaved_edits());
  press("Escape Ctrl+Z");
  EXPECT_EQ(document().level_count(), 3);

  press("Ctrl+N Ctrl+A Delete Ctrl+S");
  choose_file("none.xsb");
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("every level is blank")));
}

TEST_F(Usability, AWinningLineIsNoRecord) {
  open("a.way", way_of(kOneBoxRoom, "rdrUl"));
  press("End");
  click("Show a Way to Win");
  EXPECT_THAT(bench().records.hall_of_fame(document().id()).entries, IsEmpty());
}

TEST_F(Usability, DeadSquaresAreOffInPlayAndExplainedWhereShown) {
  const char* const explanation = "a box there can never reach a goal";
  open("room.xsb", kOneBoxRoom);
  EXPECT_FALSE(shows(explanation));
  press("E");
  EXPECT_TRUE(shows(explanation));
  press("E Ctrl+2");
  EXPECT_TRUE(shows(explanation));
}

TEST_F(Usability, TheFirstStartOffersTheThreeJobs) {
  restart(Ending::Crash);
  EXPECT_TRUE(shows("Step through a replay"));
  click("Show an Example");
  EXPECT_EQ(summary().statuses, (std::array{1, 1, 0, 1}));
  EXPECT_FALSE(shows("Step through a replay"));
  command("Example: Step Through a Replay");
  press("F8");
  EXPECT_TRUE(shows("Lost at move"));
  command("Example: Debug a Game");
  EXPECT_TRUE(shows("Likely cause"));
  EXPECT_THAT(errors(), IsEmpty());
  restart(Ending::Quit);
  EXPECT_FALSE(shows("Step through a replay"));
}

TEST_F(Usability, HelpHasTheManualAndAbout) {
  press("Shift+F1");
  EXPECT_TRUE(shows("In five minutes"));
  click("Keys");
  EXPECT_TRUE(shows("open, new pack, close, quit"));
  press("Escape");
  command("About Sokoscope");
  EXPECT_TRUE(shows("A toolkit for people"));
  press("Enter");
  EXPECT_FALSE(bench().shell.dialogs.current());
}

TEST(Manual, MarkupBecomesPlainText) {
  const ManualPage page = manual_page_of(
      "# Title\n\nSee **[keys](keys.md)** and\n`a*b`.\n\n![picture](x.png)\n\n## Part\n\n| a | b "
      "| |\n|---|---|---|\n"
      "| `c` | d | e |\n\n```sh\n# one\n\ntwo\n```\n- x\n- y\n\n9. 2 * 3\n\n   <b>\n10. z\n");
  EXPECT_EQ(page.title, "Title");
  std::vector<std::string> texts;
  texts.reserve(page.blocks.size());
  for (const ManualBlock& block : page.blocks) texts.push_back(block.first_cell + block.text);
  EXPECT_THAT(texts, ElementsAre("See keys and a*b.", "Part", "ab", "cd · e", "# one\n\ntwo", "• x",
                                 "• y", "9. 2 * 3", "<b>", "10. z"));
  for (const ManualPage& each : manual_pages()) EXPECT_THAT(each.title, Not(IsEmpty()));
}

TEST_F(Usability, PanelsCanBeHiddenAndStaySo) {
  open("room.xsb", kOneBoxRoom);
  const float small = find("board").height();
  press("F10");
  EXPECT_FALSE(shows("Problems"));
  EXPECT_GT(find("board").height(), small);
  press("F12");
  restart(Ending::Quit);
  EXPECT_FALSE(shows("Levels"));
  EXPECT_FALSE(shows("History"));
  press("Ctrl+F");
  EXPECT_TRUE(shows("Levels"));
}

TEST_F(Usability, ColumnNumbersStayApart) {
  const std::string wall(30, '#');
  open("wide.xsb", wall + "\n#@$." + std::string(25, ' ') + "#\n" + wall + "\n");
  int pairs = 0;
  for (std::size_t at = 1; at < landmarks().size(); ++at) {
    const Landmark& left = landmarks()[at - 1];
    const Landmark& right = landmarks()[at];
    const auto is_wide_number = [](const std::string& text) {
      return text.size() == 2 && is_digit(text[0]) && is_digit(text[1]);
    };
    if (!is_wide_number(left.text) || !is_wide_number(right.text)) continue;
    EXPECT_GE(right.rect.centre().x - left.rect.centre().x, 22) << right.text;
    ++pairs;
  }
  EXPECT_GT(pairs, 2);
}

TEST_F(Usability, AGifHasARangeAndASize) {
  open("a.way", way_of(kOneBoxRoom, "urdRR"));
  command("Export Animated GIF");
  type("4");
  press("Tab Ctrl+A");
  type("2");
  press("Enter");
  EXPECT_TRUE(shows("Last frame must be a whole number from 4 to 5"));
  press("Tab Ctrl+A");
  type("5");
  press("Tab Ctrl+A");
  type("10");
  press("Enter");
  choose_file("part.gif");
  const std::string gif = read("part.gif");
  EXPECT_EQ(gif.substr(6, 4),
            std::string("\x50\0\x3c\0", 4));  // 80 by 60, with half a cell all round
  int frames = 0;
  for (std::size_t at = 0; (at = gif.find("\x21\xf9\x04", at)) != std::string::npos; ++at) ++frames;
  EXPECT_EQ(frames, 2);
}

}  // namespace

}  // namespace sokoscope

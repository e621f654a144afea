#include "tests/tools/workbench/fixture.h"
#include "tools/workbench/ui/gamepad.h"

namespace sokoscope {
namespace {

using Playing = WindowTest;

TEST_F(Playing, KeysMoveUndoRedoAndRestart) {
  open("room.xsb", kOneBoxRoom);
  press("Left W D S Right");
  EXPECT_EQ(lurd(), "urdR");
  EXPECT_EQ(sounds, (std::vector{Sound::Bump, Sound::Step, Sound::Step, Sound::Step, Sound::Push}));
  press("Ctrl+Z U Ctrl+Y");
  EXPECT_TRUE(shows("3 to undo  ·  1 to redo"));
  press("R");
  EXPECT_EQ(grid(), grid_from(kOneBoxRoom));
  press("U");
  EXPECT_EQ(session().frame(), 3);
}

TEST_F(Playing, AnimationDelaysNoKey) {
  set_animation(true);
  open("room.xsb", kOneBoxRoom);
  for (int tap = 0; tap < 50; ++tap) interface().push(KeyPress{tap % 2 == 0 ? "Up" : "Down"});
  build_frame();
  EXPECT_EQ(session().frame(), 50);
  EXPECT_TRUE(interface().needs_frame());
  settle();
  EXPECT_FALSE(interface().needs_frame());
}

TEST_F(Playing, UndoByPushTakesBackThePushAndTheWalkAfterIt) {
  open("room.xsb", kOneBoxRoom);
  press("Right Right Up Left Shift+U");
  EXPECT_EQ(session().frame(), 1);
  press("Shift+Y");
  EXPECT_EQ(session().frame(), 2);
}

TEST_F(Playing, DeadlockIsNamedAtOnce) {
  open("room.xsb", kOneBoxRoom);
  press("Right Down Right Up");
  EXPECT_TRUE(shows("Deadlock: the box at row 1, column 3"));
  click("Undo Push");
  EXPECT_FALSE(shows("Deadlock: "));
}

TEST_F(Playing, WinLeadsOnAndGamesWaitWhereTheyWereLeft) {
  open("two.xsb", kTwoLevels);
  press("Right Right Right");
  EXPECT_TRUE(shows("Solved in 3 moves and 2 pushes"));
  click("Next Level");
  EXPECT_EQ(grid(), grid_from(kOneBoxRoom));
  press("Up PageUp PageDown");
  EXPECT_EQ(lurd(), "u");
}

TEST_F(Playing, PointerWalksPushesAndScrollsHistory) {
  open("room.xsb", kOneBoxRoom);
  click(cell(1, 1));
  EXPECT_EQ(lurd(), "u");
  click(cell(2, 3));
  EXPECT_THAT(bench().navigator.activity<PlayActivity>()->grab()->targets,
              ::testing::Contains(Cell{2, 5}));
  click(cell(2, 4));
  EXPECT_EQ(session().shown().boxes, (std::vector<Cell>{{2, 4}}));
  drag({cell(2, 4), cell(2, 5)});
  EXPECT_TRUE(session().history()->is_solved());
  wheel(2);
  EXPECT_EQ(session().frame(), 3);
}

TEST_F(Playing, RecordsFollowTheBoardAndAWorseWinReplacesNothing) {
  open("two.xsb", kTwoLevels);
  press("Right Right Right R Right Left Right Right Right PageDown Right Right Right");
  EXPECT_TRUE(shows("the whole pack is solved"));
  restart(Ending::Quit);
  press("Ctrl+W");
  open("renamed.xsb", kCorridor);
  EXPECT_TRUE(shows("solved · 2 pushes"));
  click("Records");
  EXPECT_TRUE(shows("3 moves · 2 pushes"));
  click("5 moves · 2 pushes");
  EXPECT_EQ(mode(), Mode::Replay);
  EXPECT_EQ(lurd(), "rlrRR");
}

TEST_F(Playing, SavedGameKeepsItsRedoTail) {
  open("room.xsb", kOneBoxRoom);
  press("Up Right Right U Ctrl+S");
  choose_file("game.way");
  EXPECT_THAT(read("game.way"), HasSubstr("ur*r"));
  press("Down");
  EXPECT_EQ(branch_count(), 2);
  restart(Ending::Crash);
  open("game.way", read("game.way"));
  EXPECT_EQ(lurd(), "urr");
  EXPECT_EQ(session().frame(), 2);
}

TEST_F(Playing, NextStartResumesAfterACrash) {
  open("two.xsb", kTwoLevels);
  press("PageDown Up Right U");
  wait(2);
  restart(Ending::Crash);
  EXPECT_EQ(level_number(), 2);
  EXPECT_EQ(lurd(), "ur");
  EXPECT_EQ(session().frame(), 1);
  EXPECT_EQ(bench().opener.recent_files(), std::vector{path("two.xsb")});
}

TEST_F(Playing, GameOutlastsItsDeletedPack) {
  open("room.xsb", kOneBoxRoom);
  press("Up Right");
  std::filesystem::remove(path("room.xsb"));
  wait(2);
  EXPECT_TRUE(shows("is gone from the disk"));
  restart(Ending::Quit);
  EXPECT_EQ(lurd(), "ur");
}

TEST_F(Playing, SettingsAreCheckedAppliedAndKept) {
  press("Ctrl+,");
  type("Ada");
  click("fit the panel");
  type("3");
  press("Enter");
  EXPECT_TRUE(shows("Tile size must be a whole number from 8 to 256"));
  press("Tab Tab Ctrl+A");
  type("32");
  click("Sound");
  click("Save");
  restart(Ending::Crash);
  open("room.xsb", kOneBoxRoom);
  press("Up");
  EXPECT_EQ(bench().shell.settings().player(), "Ada");
  EXPECT_EQ(find("board").width(), 7 * 32);
  EXPECT_TRUE(sounds.empty());
}

TEST_F(Playing, GamepadPlaysAndRepeatsAHeldDirection) {
  open("room.xsb", kOneBoxRoom);
  Gamepad pad;
  const auto hold = [&](const std::vector<std::string>& down, double now) {
    for (const KeyPress& key : pad.presses(down, now)) interface().push(key);
    settle();
  };
  hold({"Pad Up"}, 0);
  hold({"Pad Right"}, 0.1);
  hold({"Pad Right"}, 0.2);
  EXPECT_EQ(lurd(), "ur");
  hold({"Pad Right"}, 0.5);
  hold({"Pad B"}, 0.6);
  EXPECT_EQ(lurd(), "urr");
  EXPECT_EQ(session().frame(), 2);
}

}  // namespace
}  // namespace sokoscope

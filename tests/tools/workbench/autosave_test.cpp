#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

class NothingIsLost : public WindowTest {
 protected:
  void retitle() {
    press("F2 Ctrl+A");
    type("Retitled");
    press("Enter");
  }

  void expect_save_to_ask(const std::string& name) {
    const std::string before = read(name);
    press("Ctrl+S");
    EXPECT_TRUE(shows("has changed on disk since"));
    EXPECT_EQ(read(name), before);
  }
};

TEST_F(NothingIsLost, RecoveredEditsAskBeforeReplacingANewerFile) {
  open("two.xsb", kTwoLevels);
  retitle();
  wait(2);
  write("two.xsb", kTwoLevels + "\n" + kOneBoxRoom);
  restart(Ending::Crash);
  expect_save_to_ask("two.xsb");
}

TEST_F(NothingIsLost, FileThatFailedToReloadIsNotReplacedUnasked) {
  open("two.xsb", kTwoLevels);
  write("two.xsb", "<?xml version=\"1.0\"?><SokobanLevels><oops");
  wait(2);
  retitle();
  expect_save_to_ask("two.xsb");
}

TEST_F(NothingIsLost, RecoveredArrayIsSavedIntoItsSource) {
  open("n.c", "int main;\nint map[3][5] = {\n{1,1,1,1,1},\n{1,2,3,4,1},\n{1,1,1,1,1}};\n");
  press("Enter");
  command("Mirror Left to Right");
  wait(2);
  restart(Ending::Crash);
  press("Ctrl+S Enter");
  EXPECT_THAT(read("n.c"), HasSubstr("int main;"));
  EXPECT_THAT(read("n.c"), ::testing::ContainsRegex("1, ?4, ?3, ?2, ?1"));
}

TEST_F(NothingIsLost, WatchedReplayResumesAsItIsOnDisk) {
  open("a.way", way_of(kOneBoxRoom, "ur"));
  press("Right");
  write("a.way", way_of(kOneBoxRoom, "urd"));
  restart(Ending::Quit);
  EXPECT_EQ(lurd(), "urd");
  EXPECT_EQ(session().frame(), 1);
}

TEST_F(NothingIsLost, ForkStaysUnsavedAcrossACrashAndGoesWhenDiscarded) {
  open("a.way", way_of(kOneBoxRoom, "ur"));
  press("Tab Down");
  wait(2);
  restart(Ending::Crash);
  EXPECT_EQ(lurd(), "d");
  press("Ctrl+W");
  EXPECT_TRUE(shows("a.way has changes"));
  press("Escape Ctrl+Q");
  click("Discard");
  restart(Ending::Quit);
  EXPECT_NE(lurd(), "d");
}

TEST_F(NothingIsLost, AReplayStaysTurnedWithItsLevelAcrossACrash) {
  open("a.way", way_of(kOneBoxRoom, "ur"));
  open("room.sok", kOneBoxRoom + "Title: Room\n\nSaved game\nu\n\nMy note\n");
  press("E");
  command("Rotate Right");
  const Level edited = document().level(0);
  ASSERT_EQ(edited.lists.at(0).notes, "My note");
  wait(2);
  restart(Ending::Crash);
  EXPECT_EQ(document().level(0), edited);
  press("Ctrl+S");
  EXPECT_EQ(read_pack(read("a.way"))->levels.at(0).lists.at(0).text, "rd");
}

TEST_F(NothingIsLost, ClosingAPackAsksAboutItsEditedReplay) {
  open("a.way", way_of(kOneBoxRoom, "ur"));
  retitle();
  open("room.xsb", kOneBoxRoom);
  press("Ctrl+W");
  EXPECT_TRUE(shows("a.way has changes"));
  press("Enter Ctrl+Q");
  EXPECT_THAT(read("a.way"), HasSubstr("Retitled"));
  EXPECT_TRUE(bench().closer.has_quit());
}

TEST_F(NothingIsLost, EveryLevelKeepsItsGameUntilTheNextStart) {
  open("two.xsb", kTwoLevels);
  press("Right PageDown Up E");
  restart(Ending::Quit);
  press("E");
  EXPECT_EQ(lurd(), "u");
  press("PageUp Ctrl+S Enter PageDown PageUp");
  EXPECT_EQ(lurd(), "r");
}

TEST_F(NothingIsLost, AFailedAutosaveIsReportedOnceAndTriedAgain) {
  open("two.xsb", kTwoLevels);
  wait(2);
  const std::filesystem::path obstacle = write("data/recovery", "a file in the folder's place");
  retitle();
  wait(2);
  EXPECT_THAT(errors(), ::testing::ElementsAre(HasSubstr("Autosave failed")));
  bench().shell.messages.dismiss_errors();
  wait(6);
  EXPECT_THAT(errors(), ::testing::IsEmpty());
  std::filesystem::remove(obstacle);
  wait(6);
  restart(Ending::Crash);
  EXPECT_EQ(document().level(0).title, "Retitled");
}

TEST_F(NothingIsLost, AWorkerThatThrowsIsReportedAndTheWindowGoesOn) {
  open("room.xsb", kOneBoxRoom);
  Background& background = bench().shell.background;
  const Job standard = background.start([](const auto&) { throw std::out_of_range("too far"); });
  const Job other = background.start([](const auto&) { throw 1; });
  press("Right");
  EXPECT_THAT(errors(),
              ::testing::UnorderedElementsAre(HasSubstr("too far"), HasSubstr("unknown error")));
  EXPECT_FALSE(standard.is_running());
  EXPECT_EQ(lurd(), "r");
}

TEST_F(NothingIsLost, TheGamesOfASecondWindowStay) {
  open("two.xsb", kTwoLevels);
  {
    Workbench second(bench().shell.desktop, {path("data"), path("config")});
    second.autosave.start({.paths = {path("two.xsb")}});
    second.finish_work();
    second.board.session().play(Direction::Right);
    second.navigator.show_level({second.board.level()->document, 1});
    second.board.session().play(Direction::Down);
    second.shut_down();
  }
  press("PageDown Up");
  restart(Ending::Quit);
  EXPECT_EQ(lurd(), "u");
  ASSERT_EQ(branch_count(), 2);
  EXPECT_EQ(session().history()->branches()[1].line.lurd(), "d");
  press("PageUp");
  EXPECT_EQ(lurd(), "r");
}

TEST_F(NothingIsLost, LogResumesWithItsOptionsAndFrame) {
  open("game.log", "1 1 1 1 1\n1 2 0 3 4\n1 1 1 1 1\n\nmove: r\n1 1 1 1 1\n1 0 2 3 4\n1 1 1 1 1\n");
  press("Enter");
  press("End");
  restart(Ending::Quit);
  EXPECT_FALSE(bench().shell.dialogs.current());
  EXPECT_NE(session().trace(), nullptr);
  EXPECT_EQ(session().frame(), 1);
}

TEST_F(NothingIsLost, ReloadFollowsAPackThatWasSavedUnderANewName) {
  open("two.xsb", kTwoLevels);
  press("PageDown Up");
  write("two.xsb", kTwoLevels + "\n");
  wait(2);
  command("Save As");
  choose_file("new.xsb");
  write("new.xsb", kCorridor);
  wait(2);
  EXPECT_EQ(bench().board.level(), std::nullopt);
  EXPECT_EQ(lurd(), "u");
}

TEST_F(NothingIsLost, ReplayThatTheViewerPickedIsNotSavedOver) {
  open("a.way", way_of(kCorridor, "r"));
  open("corridor.xsb", kCorridor);
  bench().board.take_game([](const Session&) { return true; });
  press("Tab Tab Right Right Ctrl+S");
  EXPECT_TRUE(shows("Save the game"));
}

}  // namespace
}  // namespace sokoscope

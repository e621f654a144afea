#include "core/model/own_symbol.h"
#include "core/text/strings.h"
#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

/// Won by l{lever}rrrR. By our rules the gate is floor, and rrR wins.
const std::string kGateLevel = "########\n#/@G $.#\n########\n";
const std::string kShutLevel = "########\n# @G $.#\n########\n";

class OwnGame : public WindowTest {
 protected:
  /// Writes the lever game, with `from` changed to `to`.
  void write_game(std::string_view from = "import", std::string_view to = "import") {
    write("game.py", replaced(bytes_of(source_path("tests/games/lever_game.py")), from, to));
  }
  void use_game() { bench().shell.game_command = {"python3", path("game.py").string()}; }
  void start(const std::string& levels) {
    if (!std::filesystem::exists(path("game.py"))) write_game();
    use_game();
    open("levels.sok", levels);
  }
  void change_game(std::string_view from, std::string_view to) {
    write_game(from, to);
    wait(1.5);
    settle();
  }

  std::string moves() const { return session().game()->line().text(); }
  std::optional<Status> status(int index) {
    return bench().analysis.verdict({document().id(), index}).status;
  }
};

TEST_F(OwnGame, PlaysWithActionsAndShowsItsSymbolsAndState) {
  start(kGateLevel);
  EXPECT_EQ(own_symbol_of(grid()[{1, 1}]), "/");
  EXPECT_EQ(own_symbol_of(grid()[{1, 3}]), "G");
  EXPECT_TRUE(shows("open=False"));
  EXPECT_THAT(summary().findings, testing::IsEmpty());
  press("Right Left 1");
  EXPECT_EQ(moves(), "l{lever}");
  EXPECT_TRUE(shows("open=True"));
  press("U");
  EXPECT_TRUE(shows("open=False"));
  click("lever (1)");
  click(cell(1, 5));
  EXPECT_EQ(moves(), "l{lever}rrrR");
  EXPECT_TRUE(shows("Solved in 6 moves and 1 push"));
  EXPECT_EQ(status(0), Status::Solved);
}

TEST_F(OwnGame, SavesBranchesActionsAndBookmarksInAWay) {
  start(kGateLevel);
  press("Left 1 Right");
  press("Ctrl+B");
  click("OK");
  press("U U Right");
  ASSERT_EQ(session().branch_count(), 2);
  press("Ctrl+Shift+S");
  choose_file("try.way");
  EXPECT_THAT(read("try.way"), HasSubstr("#/@G $.#"));
  EXPECT_THAT(read("try.way"), HasSubstr("l{lever}r"));
  open("copy.way", read("try.way"));
  ASSERT_EQ(session().branch_count(), 2);
  EXPECT_EQ(moves(), "lr");
  EXPECT_EQ(session().frame(), 2);
  EXPECT_EQ(session().branch(1).frames.last_frame(), 3);
  EXPECT_EQ(session().branch(1).bookmarks.size(), 1U);
  EXPECT_THAT(errors(), testing::IsEmpty());
}

TEST_F(OwnGame, BreaksOnTheStateLineAndOnACell) {
  start(kGateLevel + "\nSolution\nlrl{lever}rrrR\n");
  press("Tab");
  click("Breakpoints");
  click("'state' changes");
  press("F5");
  EXPECT_EQ(session().frame(), 4);
  click(cell(1, 4));
  click("row 1, column 4 changes");
  press("F5");
  EXPECT_EQ(session().frame(), 7);
}

TEST_F(OwnGame, HintsLeadToAWin) {
  start(kGateLevel);
  press("H");
  EXPECT_TRUE(shows("Hint: go left."));
  press("Left H");
  EXPECT_TRUE(shows("Hint: play the action lever."));
  press("F6");
  press("End");
  EXPECT_TRUE(session().is_won());
}

TEST_F(OwnGame, VerdictsAreTheGamesAndNeverOurs) {
  start(kGateLevel + "\n" + kShutLevel + "\nSolution\nrrR\n");
  EXPECT_EQ(status(0), std::nullopt);
  EXPECT_TRUE(shows("does not win in the game"));
  press("PageDown F3");
  EXPECT_EQ(status(1), std::nullopt);
  press("F7");
  EXPECT_EQ(status(0), Status::Solved);
  EXPECT_EQ(status(1), Status::Unsolvable);
  EXPECT_TRUE(shows("1 of 2 solvable in the game, 1 unsolvable"));
  press("Ctrl+Shift+K");
  press("Ctrl+S");
  EXPECT_THAT(read("levels.sok"), HasSubstr("l{lever}"));
  press("Enter E");
  EXPECT_TRUE(shows("Proven unsolvable in the game"));
}

TEST_F(OwnGame, SaysWhichReplaysEndDifferentlyOnceTheProgramChanges) {
  start(kGateLevel + "\nSolution\nl{lever}rrrR\n\nSnapshot\nl{lever}\n");
  change_game("\"heavy\" not in", "\"heavy\" in");
  EXPECT_TRUE(shows("1 of 2 stored replays now ends differently"));
  EXPECT_EQ(status(0), std::nullopt);
  click("\"Solution\" differs at move 6: it no longer wins");
  EXPECT_EQ(session().frame(), 6);
  EXPECT_FALSE(session().is_won());
  change_game("import", "import");
  EXPECT_TRUE(session().is_won());
  EXPECT_FALSE(shows("replay-changed"));
  change_game("open={", "gate_open={");
  EXPECT_TRUE(shows("2 of 2 stored replays now end differently"));
  click("Accept");
  EXPECT_FALSE(shows("replay-changed"));
}

TEST_F(OwnGame, ACrashNamesItsMoveAndPlayGoesOn) {
  start("########\n#!@  $.#\n########\n");
  press("Right Left Left Right");
  EXPECT_TRUE(shows("The game ended with status 1 at move 3 (left)."));
  EXPECT_EQ(moves(), "rll");
  press("Right Right Right");
  EXPECT_TRUE(session().is_won());
  EXPECT_FALSE(shows("The game ended"));
}

TEST_F(OwnGame, AGameThatDoesNotStartIsTriedAgainOnceItChanges) {
  write_game("import sys", "import no_such_module");
  start(kGateLevel);
  EXPECT_TRUE(shows("Nothing can be played or checked"));
  EXPECT_EQ(status(0), std::nullopt);
  change_game("import", "import");
  press("Left");
  EXPECT_EQ(moves(), "l");
  EXPECT_FALSE(shows("Nothing can be played"));
}

TEST_F(OwnGame, TheWindowGoesOnWhileTheGameHangs) {
  write_game("raise ValueError(\"stepped on the mine\")", "input()");
  start("########\n#!@  $.#\n########\n\n" + kGateLevel);
  interface().push(KeyPress{"Left", {}});
  draw_until_idle();
  bench().heartbeat(bench().shell.now + 1);
  draw_until_idle();
  EXPECT_TRUE(shows("Waiting for the game…"));
  interface().push(KeyPress{"PageDown", {}});
  draw_until_idle();
  EXPECT_EQ(level_number(), 2);
  press("Left");
  EXPECT_EQ(moves(), "l");
}

TEST_F(OwnGame, UnsavedActionsOutlastARunWithoutTheGame) {
  bench().autosave.enable();
  start(kGateLevel);
  press("Left 1");
  restart(Ending::Quit);
  EXPECT_EQ(session().game(), nullptr);
  restart(Ending::Quit);
  use_game();
  drop(path("levels.sok"));
  EXPECT_EQ(moves(), "l{lever}");
  EXPECT_TRUE(shows("open=True"));
}

}  // namespace
}  // namespace sokoscope

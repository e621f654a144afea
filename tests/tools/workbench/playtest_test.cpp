#include "tests/tools/workbench/fixture.h"
#include "tools/workbench/playtest/replay_rows.h"

namespace sokoscope {
namespace {

using ::testing::IsEmpty;
using ::testing::Not;

std::string tester_file(const std::string& tester, const std::string& lists) {
  return ":: playtest 1\n\n" + kOneBoxRoom +
         "Title: Room\nCollection: pack\nLevel: 2\nTester: " + tester + "\n" + lists;
}

class Playtesting : public WindowTest {
 protected:
  void SetUp() override { open("pack.sok", kTwoLevels); }

  void drop_testers_files() {
    write("back/a.sok", tester_file("Ann",
                                    "\nAttempt 1\ndrrUl\n\nAttempt 2\nrRR\n"
                                    "\nAttempt 2, undone 1\nr*drU\n"));
    write("back/b.sok", tester_file("Bo", "\nAttempt 1\nrR\n"));
    drop(path("back"));
  }

  std::vector<std::string> stored() {
    std::vector<std::string> lists;
    for (const MoveList& list : document().level(level_number() - 1).lists) {
      lists.push_back(list.title + ": " + list.text);
    }
    return lists;
  }

  void click_in_row(std::string_view row, std::string_view button) {
    point(find(row).centre());
    click(button);
  }
};

TEST_F(Playtesting, AWinIsStoredRenamedReplacedAndDeletedWithUndo) {
  press("Right Left Right Right Right Ctrl+K");
  EXPECT_EQ(stored(), std::vector<std::string>{"Solution: rlrRR"});
  press("Ctrl+Z");
  EXPECT_THAT(stored(), IsEmpty());
  EXPECT_EQ(session().frame(), 5);
  press("Ctrl+Y Ctrl+K");
  EXPECT_TRUE(shows("stored already"));

  click_in_row("Solution", "Rename");
  choose_file("My solution");
  press("R Right Right Right");
  click_in_row("My solution", "Replace with the win");
  press("Ctrl+S");
  EXPECT_THAT(read("pack.sok"), HasSubstr("Title: Corridor\n\nMy solution\nrRR\n\n"));

  click_in_row("My solution", "Delete");
  press("Ctrl+S");
  EXPECT_EQ(read("pack.sok"), kTwoLevels);
}

TEST_F(Playtesting, TheBestSolutionsOfAllLevelsAreOneUndo) {
  press("Ctrl+Shift+K");
  EXPECT_TRUE(shows("2 of 2 levels have a solution"));
  EXPECT_EQ(document().level(1).lists.at(0).text, "rRR");
  press("Ctrl+Z");
  EXPECT_FALSE(document().has_unsaved_edits());
}

TEST_F(Playtesting, AFormatWithoutSolutionsSaysSoAndIsNotEdited) {
  open("pack.c", "const char* level[] = {\"#####\", \"#@$.#\", \"#####\"};\n");
  press("Right Ctrl+K");
  EXPECT_THAT(errors().at(0), HasSubstr("solutions cannot be stored"));
  EXPECT_FALSE(document().has_unsaved_edits());
}

TEST_F(Playtesting, AClickOnTheEditorsVerdictPlaysIt) {
  press("E");
  click("3 moves");
  wait(2);
  EXPECT_EQ(mode(), Mode::Replay);
  EXPECT_TRUE(session().history()->is_solved());
}

TEST_F(Playtesting, ThePageHasTheUnsavedLevelsAndNoSolution) {
  press("Right Left Right Right Right Ctrl+K Ctrl+L");
  command("Export Page for Testers");
  choose_file(path("play.html").string());
  EXPECT_THAT(read("play.html"), HasSubstr(R"("title":"Level 3")"));
  EXPECT_THAT(read("play.html"), Not(HasSubstr("rlrRR")));
  command("Export Page for Testers");
  choose_file(path("play.sok").string());
  EXPECT_THAT(errors().at(0), HasSubstr(".html"));
}

TEST_F(Playtesting, ExportingALevelThatCannotBeSolvedSaysSo) {
  open("stuck.sok", "#####\n#$ .#\n# @ #\n#####\n");
  command("Export Page for Testers");
  choose_file(path("play.html").string());
  EXPECT_THAT(errors().at(0), HasSubstr("1 level that cannot be solved"));
}

TEST_F(Playtesting, AttemptsAreListedByTesterAndALosingPushOpensItsReplay) {
  drop_testers_files();
  EXPECT_EQ(level_number(), 2);
  EXPECT_EQ(bench().levels.listed().size(), 2);
  for (const char* text :
       {"3 plays, 1 win", "Ann, attempt 1", "lost at move 4 of 5", "won · 3 moves", "Bo, attempt 1",
        "given up after 2 moves", "in 2 of 3 plays"}) {
    EXPECT_TRUE(shows(text)) << text;
  }
  click("Push up from row 2, column 3");
  EXPECT_EQ(std::pair(lurd(), session().frame()), std::pair(std::string("drrUl"), 4));
  EXPECT_TRUE(shows("Lost at move 4"));

  click("Ann, attempt 2");
  EXPECT_EQ(branch_count(), 2);
  const LevelRef level = *bench().board.level();
  const std::vector<ReplayRow> rows =
      replay_rows(bench().library, bench().analysis, level, bench().playtests);
  EXPECT_EQ(
      rows.at(open_replay_row(rows, bench().library, level, bench().playtests, session())).title,
      "Ann, attempt 2");
  click("Levels");
  EXPECT_TRUE(shows("won 1 of 3"));
}

TEST_F(Playtesting, AttemptsLeaveAnEditedLevelAndReturnWithAnUndo) {
  drop_testers_files();
  press("E");
  click(cell(1, 1));
  EXPECT_TRUE(shows("Not shown: 3 attempts"));
  EXPECT_EQ(summary().count(Severity::Error), 0);
  press("Ctrl+Z");
  EXPECT_TRUE(shows("3 plays, 1 win"));
}

TEST_F(Playtesting, TestersFilesOutlastARestartAndCloseWithTheirPack) {
  drop_testers_files();
  restart(Ending::Quit);
  EXPECT_EQ(bench().analysis.attempts().count(*bench().board.level()), (PlayCount{3, 1}));
  press("Ctrl+W");
  EXPECT_EQ(bench().library.find(path("back/a.sok")), nullptr);
}

}  // namespace
}  // namespace sokoscope

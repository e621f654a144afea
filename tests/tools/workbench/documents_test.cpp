#include <filesystem>
#include <fstream>

#include "core/text/strings.h"
#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using ::testing::IsEmpty;
using ::testing::Not;

const std::string kLostOnlyBySearch = "######\n#    #\n# $ ##\n##$.@#\n#  .##\n######\n";

class Documents : public WindowTest {
 protected:
  void save_pack_as(const std::string& name) {
    command("Save As");
    choose_file(name);
  }

  std::optional<Status> status_of_level(int number) {
    return bench().analysis.verdict({document().id(), number - 1}).status;
  }
};

TEST_F(Documents, SaveAsChangesTheNameAndNothingElse) {
  open("two.xsb", kTwoLevels);
  press("PageDown E F7");
  click(cell(1, 1));
  const DocumentId id = document().id();
  const Grid edited = grid();
  press("Ctrl+Shift+S");
  choose_file("new.xsb");
  EXPECT_EQ(document().id(), id);
  EXPECT_TRUE(shows("new.xsb  ·"));
  EXPECT_EQ(bench().library.documents().size(), 1U);
  EXPECT_EQ(mode(), Mode::Edit);
  EXPECT_EQ(level_number(), 2);
  EXPECT_EQ(grid(), edited);
  EXPECT_EQ(summary().count(Status::Solved), 2);

  press("Ctrl+Z");
  EXPECT_EQ(grid(), grid_from(kOneBoxRoom));
  EXPECT_TRUE(shows("new.xsb (unsaved)"));
  press("Ctrl+S");
  EXPECT_EQ(read("new.xsb"), kTwoLevels);
  EXPECT_EQ(read("two.xsb"), kTwoLevels);
}

TEST_F(Documents, ANewPacksFirstSaveKeepsTheEditorUndoAndVerdicts) {
  press("Ctrl+N Ctrl+L");
  click(cell(1, 1));
  press("F7 Ctrl+S");
  choose_file("first.sok");
  EXPECT_EQ(mode(), Mode::Edit);
  EXPECT_EQ(level_number(), 2);
  EXPECT_EQ(summary().count(Status::Solved), 2);
  press("Ctrl+Z Ctrl+Z Ctrl+S");
  EXPECT_THAT(read("first.sok"), Not(HasSubstr("Level 2")));
  EXPECT_THAT(errors(), IsEmpty());
}

TEST_F(Documents, UndoOutlastsASaveInAnotherFormat) {
  open("two.xsb", kTwoLevels);
  command("Delete Level");
  save_pack_as("one.slc");
  press("Ctrl+Z Ctrl+S");
  EXPECT_EQ(document().file().pack->levels.size(), 2U);
  EXPECT_LT(read("one.slc").find("Corridor"), read("one.slc").find("Room"));
}

TEST_F(Documents, ReplaysAndTheirErrorsStayAttachedAfterSaveAs) {
  open("two.xsb", kTwoLevels);
  write("replays/good.way", way_of(kCorridor, "rRR"));
  // It was played before the level changed, so only the pack's name ties it to its level.
  write("replays/stale.way",
        ":: way 1\n\n######\n#@$ .#\n######\nPack: two.xsb\nLevel: 2\n\nSolution\nRR\n");
  drop(path("replays"));
  const auto expect_attached = [&] {
    EXPECT_EQ(bench().levels.level_count(), 2);
    EXPECT_EQ(bench().library.replays_of(document().id()).size(), 2U);
    EXPECT_EQ(summary().count(Severity::Error), 1);
    EXPECT_TRUE(shows("broken-solution"));
  };
  expect_attached();
  save_pack_as("new.xsb");
  EXPECT_EQ(document().name(), "new.xsb");
  expect_attached();
  open("third.way", way_of("#####\n#@$.#\n#####\n", "R"));
  press("Ctrl+W");
  expect_attached();
  restart(Ending::Quit);
  expect_attached();
}

TEST_F(Documents, ReplaysFollowTheirLevelWhenItIsMovedDeletedAndBroughtBack) {
  open("two.xsb", kTwoLevels);
  open("a.way", way_of(kCorridor, "rRR"));
  press("Alt+Down");
  click(cell(1, 2));
  EXPECT_EQ(bench().library.lists_of({document().id(), 1}).size(), 1U);
  command("Delete Level");
  EXPECT_THAT(bench().library.lists_of({document().id(), 0}), IsEmpty());
  press("Ctrl+Z");
  EXPECT_EQ(bench().library.lists_of({document().id(), 1}).size(), 1U);
}

TEST_F(Documents, MovesAloneAreAReplayOfTheirOwn) {
  open("mine.way", way_of(kOneBoxRoom, "urd"));
  open("theirs.sol", "rRR\n");
  EXPECT_EQ(session().source, path("theirs.sol"));
  EXPECT_EQ(lurd(), "rRR");
  EXPECT_EQ(branch_count(), 1);
  restart(Ending::Quit);
  EXPECT_EQ(session().source, path("theirs.sol"));
  EXPECT_EQ(lurd(), "rRR");

  click("Replays");
  click("Snapshot");
  EXPECT_EQ(session().source, path("mine.way"));
  EXPECT_EQ(branch_count(), 1);
  press("Ctrl+Q");
  EXPECT_TRUE(bench().closer.has_quit());
}

TEST_F(Documents, MovesAloneNeedALevel) {
  open("theirs.sol", "rRR\n");
  EXPECT_THAT(errors(),
              ::testing::ElementsAre(HasSubstr("open the level that these moves are for")));
  EXPECT_THAT(bench().library.documents(), IsEmpty());
}

TEST_F(Documents, VerdictsOutlastReordering) {
  open("pack.xsb", kLostOnlyBySearch + "\n" + kOneBoxRoom);
  press("F7");
  press("Alt+Down");
  EXPECT_EQ(status_of_level(1), Status::Solved);
  EXPECT_EQ(status_of_level(2), Status::Unsolvable);
  EXPECT_TRUE(shows("solvable · 2 pushes"));
  EXPECT_TRUE(shows("pack.xsb: 1 of 2 solvable, 1 unsolvable"));
}

TEST_F(Documents, AnUnsolvableDrawingIsUnsolvableInEveryPanel) {
  open("pack.xsb", replaced(kLostOnlyBySearch, "# $ ##", "#   ##"));
  press("E 3");
  click(cell(2, 2));
  EXPECT_TRUE(shows("Proven unsolvable"));
  EXPECT_FALSE(shows("lint clean"));
  EXPECT_FALSE(shows("nothing wrong"));
  EXPECT_TRUE(shows("Problems  1"));
  EXPECT_TRUE(shows("1 error, 0 warnings"));
  EXPECT_EQ(bench().analysis.worst_finding(*bench().board.level()).value().rule, "unsolvable");
}

TEST_F(Documents, ListAndEditorGiveTheSamePushes) {
  const std::string hall = "#########\n#       #\n#@ $ .  #\n#       #\n#########\n";
  open("hall.sok", hall + "\nSolution\nrRRRurrdL\n");
  press("F7");
  EXPECT_TRUE(shows("solvable · 4 pushes"));
  press("E");
  EXPECT_TRUE(shows("Solvable in 2 pushes (fewest)"));
  EXPECT_TRUE(shows("solvable · 2 pushes"));
  press("E F7");
  EXPECT_TRUE(shows("solvable · 2 pushes"));
}

TEST_F(Documents, AnotherFolderIsShownAndKeepsItsFindingsToItself) {
  restart(Ending::Crash);
  const LevelRef starter = *bench().board.level();
  const std::string first = board_text(grid());
  write("other/a-copy.xsb", first);
  write("other/b-broken.xsb", "######\n#@$$.#\n######\n");
  write("other/c-wrong.way", ":: way 1\n\n" + first + "\nSolution\nl\n");
  drop(path("other"));
  EXPECT_EQ(document().name(), "a-copy.xsb");
  EXPECT_TRUE(shows("1 level  ·  1 error, 0 warnings"));
  EXPECT_TRUE(shows("broken-solution"));
  EXPECT_FALSE(shows("box-goal-mismatch"));
  click("All open packs: 2");
  EXPECT_TRUE(shows("box-goal-mismatch"));
  EXPECT_FALSE(shows("duplicate"));

  bench().navigator.show_level(starter);
  settle();
  EXPECT_TRUE(shows("0 errors, 0 warnings"));
}

TEST_F(Documents, AReplayThatFitsTwoPacksBelongsToTheNearer) {
  open("first/room.xsb", kOneBoxRoom);
  write("other/room.xsb", kOneBoxRoom);
  write("other/a.way", way_of(kOneBoxRoom, "ur"));
  drop(path("other"));
  EXPECT_EQ(document().path(), path("other/room.xsb"));
  EXPECT_EQ(bench().library.replays_of(document().id()).size(), 1U);
}

TEST_F(Documents, AFolderOfReplaysAloneShowsItsFirst) {
  open("two.xsb", kTwoLevels);
  write("replays/a.way", way_of(kOneBoxRoom, "ur"));
  drop(path("replays"));
  EXPECT_EQ(level_number(), 2);
  EXPECT_EQ(lurd(), "ur");
}

TEST_F(Documents, DuplicatesWithinAPackFollowItsEdits) {
  open("two.xsb", kTwoLevels);
  press("Ctrl+D");
  EXPECT_TRUE(shows("this is the same puzzle as level 1"));
  press("Ctrl+Z");
  EXPECT_THAT(summary().findings, IsEmpty());
}

TEST_F(Documents, DiscardingAtQuitResumesAtTheLevelLastPlayed) {
  open("two.xsb", kTwoLevels);
  open("a.way", way_of(kOneBoxRoom, "ur"));
  press("Tab Down PageUp Right Ctrl+Q");
  EXPECT_TRUE(shows("a.way has changes"));
  click("Discard");
  EXPECT_TRUE(bench().closer.has_quit());
  restart(Ending::Quit);
  EXPECT_EQ(mode(), Mode::Play);
  EXPECT_EQ(level_number(), 1);
  EXPECT_EQ(lurd(), "r");
  press("PageDown");
  EXPECT_EQ(lurd(), "");
}

TEST_F(Documents, AGameThatIsNotOnTheBoardIsSavedAtQuit) {
  open("two.xsb", kTwoLevels);
  open("a.way", way_of(kOneBoxRoom, "ur"));
  press("Tab Down PageUp Ctrl+Q");
  click("Save");
  EXPECT_TRUE(bench().closer.has_quit());
  EXPECT_THAT(read("a.way"), HasSubstr("\nd*\n"));
  EXPECT_EQ(level_number(), 1);
}

TEST_F(Documents, SavingToALossyFormatIsAnExport) {
  open("two.xsb", kTwoLevels);
  press("E");
  click(cell(1, 2));
  save_pack_as("two.json");
  press("Enter");
  EXPECT_THAT(read("two.json"), HasSubstr("Corridor"));
  EXPECT_TRUE(shows("Exported two.json"));
  EXPECT_TRUE(shows("two.xsb (unsaved)"));
  EXPECT_EQ(bench().library.documents().size(), 1U);
  press("Ctrl+Z");
  EXPECT_EQ(grid(), grid_from(kCorridor));
}

TEST_F(Documents, LeavingAnActivityResetsItsSelectionAndClosesItsDialog) {
  open("room.xsb", kOneBoxRoom);
  press("E Ctrl+A");
  EXPECT_TRUE(bench().navigator.activity<EditActivity>()->selection());
  press("E E F2");
  EXPECT_FALSE(bench().navigator.activity<EditActivity>()->selection());
  bench().navigator.set_mode(Mode::Play);
  EXPECT_FALSE(bench().shell.dialogs.current());
}

TEST_F(Documents, AnEditCopiesAndLintsOneLevel) {
  open("other.xsb", kTwoLevels);
  open("three.xsb", kTwoLevels + "\n" + kLostOnlyBySearch);
  press("PageDown E");
  const int linted = bench().analysis.lint_count();
  click(cell(1, 1));
  EXPECT_EQ(bench().analysis.lint_count(), linted + 1);
  press("Alt+Up");
  EXPECT_EQ(bench().analysis.lint_count(), linted + 1);
  const std::vector<Level>& as_read = document().file().pack->levels;
  EXPECT_EQ(&document().level(1), &as_read[0]);
  EXPECT_EQ(&document().level(2), &as_read[2]);
}

TEST_F(Documents, AGrowingLogIsReadFromWhereItEnded) {
  const std::string frame =
      "move: r\n######\n# @$.#\n######\n\nmove: l\n######\n#@ $.#\n######\n\n";
  const std::string start = "######\n#@ $.#\n######\n\n" + frame + frame;
  open("game.log", start);
  wait(1);
  std::ofstream(path("game.log"), std::ios::app | std::ios::binary) << frame;
  wait(1);
  EXPECT_EQ(session().frames().last_frame(), 6);
  EXPECT_EQ(bench().navigator.activity<TraceActivity>()->log().follower->bytes_read(),
            std::ssize(frame));
  wait(2);
  for (int beat = 0; beat < 5; ++beat) EXPECT_FALSE(bench().heartbeat(bench().shell.now + 0.5));
}

/// The fixture's files were left by release 0.1 when it was killed.
TEST_F(Documents, WhatTheFirstReleaseStoredOpensWhole) {
  const std::filesystem::path stored = source_path("tests/fixtures/stored-0.1");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(stored)) {
    if (!entry.is_regular_file()) continue;
    write(entry.path().lexically_relative(stored).string(),
          replaced(bytes_of(entry.path()), "/home/ada/", path("").generic_string()));
  }
  restart(Ending::Crash);
  EXPECT_THAT(errors(), IsEmpty());
  EXPECT_EQ(bench().shell.settings().player(), "Ada");
  EXPECT_EQ(bench().shell.settings().theme, ColourTheme::Light);
  EXPECT_EQ(bench().opener.recent_files().size(), 2U);
  EXPECT_EQ(mode(), Mode::Edit);
  EXPECT_TRUE(shows("1  Fresh"));
  click("2  Retitled");
  press("Ctrl+S");
  EXPECT_EQ(read("two.xsb"), replaced(kTwoLevels, "Room", "Retitled"));
  press("E");
  EXPECT_EQ(session().source, path("a.way"));
  EXPECT_EQ(branch_count(), 2);
  EXPECT_EQ(lurd(), "d");
  press("PageUp");
  EXPECT_EQ(lurd(), "r");
}

}  // namespace

}  // namespace sokoscope

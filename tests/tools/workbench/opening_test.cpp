#include "tests/tools/workbench/fixture.h"

namespace sokoscope {
namespace {

using OpeningFiles = WindowTest;

TEST_F(OpeningFiles, DialogWalksFoldersAndOpens) {
  write("packs/two.xsb", kTwoLevels);
  press("Ctrl+O");
  type("nowhere.xsb");
  press("Enter");
  EXPECT_TRUE(shows("nowhere.xsb does not exist"));
  click("packs");
  click("two.xsb");
  press("Enter");
  EXPECT_TRUE(shows("2  Room"));
}

TEST_F(OpeningFiles, FailureLeavesWhatWasOpen) {
  open("room.xsb", kOneBoxRoom);
  press("Up");
  open("bad.way", ":: way 99\n\n" + kOneBoxRoom);
  EXPECT_THAT(errors(), ::testing::ElementsAre(HasSubstr("bad.way:1")));
  open("letter.txt", "Dear reader,\n");
  EXPECT_EQ(errors().size(), 2U);
  EXPECT_EQ(lurd(), "u");
  EXPECT_EQ(bench().library.documents().size(), 1U);
}

TEST_F(OpeningFiles, WhatTheReaderDoubtsIsSaid) {
  open("room.xsb", kOneBoxRoom + "Allow: open-bordr\n");
  EXPECT_THAT(errors(), ::testing::ElementsAre(HasSubstr("open-bordr")));
  EXPECT_EQ(grid(), grid_from(kOneBoxRoom));
}

TEST_F(OpeningFiles, FilterTakesTheKeysFromTheBoard) {
  open("two.xsb", kTwoLevels);
  press("Ctrl+F D");
  type("roo");
  EXPECT_EQ(session().frame(), 0);
  EXPECT_FALSE(shows("1  Corridor"));
  press("Enter Up");
  EXPECT_EQ(level_number(), 2);
  EXPECT_EQ(lurd(), "u");
}

TEST_F(OpeningFiles, ProblemOpensItsLevelAndCheckAddsMore) {
  const std::string lost_only_by_search = "######\n#    #\n# $ ##\n##$.@#\n#  .##\n######\n";
  open("pack.xsb", kCorridor + "\n######\n#@$$.#\n######\n\n" + lost_only_by_search);
  click("box-goal-mismatch");
  EXPECT_EQ(level_number(), 2);
  press("F7");
  EXPECT_EQ(summary().statuses, (std::array{1, 1, 0, 1}));
  EXPECT_TRUE(shows("solvable · 2 pushes"));
  click("Problems");
  EXPECT_TRUE(shows("unsolvable"));
}

TEST_F(OpeningFiles, StoredListsPlayAndABrokenOneOpensAtItsMove) {
  open("pack.sok", kOneBoxRoom + "\nSolution\nrRR\n\nOld solution\nuuRR\n");
  click("Replays");
  click("3 moves · 2 pushes");
  EXPECT_EQ(lurd(), "rRR");
  click("broken-solution");
  EXPECT_EQ(session().frame(), 1);
  EXPECT_TRUE(session().history()->line().illegal());
}

TEST_F(OpeningFiles, ClipboardCarriesLevelsAndMoves) {
  clipboard = kOneBoxRoom;
  press("Ctrl+V Up");
  clipboard = "rd";
  press("Ctrl+V Ctrl+C");
  EXPECT_EQ(clipboard, "#######\n#     #\n# @$ .#\n#     #\n#######\n");
  clipboard = "r2R";
  press("Ctrl+V");
  EXPECT_EQ(lurd(), "rRR");
}

TEST_F(OpeningFiles, NumberGridAsksForItsLegend) {
  open("grid.txt", "1 1 1 1 1 1\n1 9 3 0 4 1\n1 0 3 0 4 1\n1 1 1 1 1 1\n");
  EXPECT_TRUE(shows("This legend fits grid.txt"));
  press("Ctrl+A");
  type("0 7");
  press("Tab Tab Ctrl+A");
  type("8");
  EXPECT_TRUE(shows("0 players"));
  press("Ctrl+A");
  type("9");
  EXPECT_TRUE(shows("1 player"));
  press("Enter");
  click("Legend");
  EXPECT_NO_THROW(find("9"));
}

TEST_F(OpeningFiles, TheLegendThatFitsIsFilledInAndCanBeKept) {
  write("sokoscope.toml", "# mine\nmax-width = 20\n");
  open("game/hall.txt", "wwwwwww\nwhffffw\nwfqfqfw\nwzfffzw\nwwwwwww\n");
  EXPECT_TRUE(shows("1 player, 2 boxes, 2 goals"));
  click("Keep it in sokoscope.toml");
  press("Enter");
  EXPECT_EQ(grid(), grid_from("#######\n#@    #\n# $ $ #\n#.   .#\n#######"));
  EXPECT_EQ(read("sokoscope.toml"),
            "# mine\nmax-width = 20\nlegend = \"floor=f,wall=w,player=h,box=q,goal=z\"\n");
}

TEST_F(OpeningFiles, EachGuessedValueIsShownInALevelThatHasIt) {
  const auto hall = [](char extra) {
    return std::string("1111111\n12000") + extra + "1\n1030301\n1400041\n1111111\n\n";
  };
  open("halls.txt", hall('0') + hall('9') + hall('8'));
  EXPECT_TRUE(shows("2 values in halls.txt could only be guessed"));
  press("Ctrl+A");
  type("0 9");
  click("9?");
  EXPECT_TRUE(shows("Level 2 shows 9 as floor."));
  EXPECT_FALSE(shows("That is a guess"));
  click("8?");
  EXPECT_TRUE(shows("Level 3 shows 8 as"));
  EXPECT_TRUE(shows("That is a guess"));
  click("Keep it in sokoscope.toml");
  click("Open");
  EXPECT_THAT(read("sokoscope.toml"),
              testing::AllOf(testing::HasSubstr("floor=9"), testing::HasSubstr("?=8")));
}

TEST_F(OpeningFiles, LegendsThatFitEquallyAreOffered) {
  open("hall.txt", "1111111\n1203041\n1111111\n");
  EXPECT_TRUE(shows("2 legends fit hall.txt"));
  click("Legend 2");
  press("Enter");
  EXPECT_EQ(grid(), grid_from("#######\n#. $ @#\n#######"));
}

TEST_F(OpeningFiles, MovesAreReadInTheGamesSpelling) {
  write("hall.xsb", kCorridor);
  open("hall.sol", "1,1,1,3,1,3\n");
  command("Move Notation");
  type("up=0,right=1,down=2,left=3");
  press("Enter");
  press("End");
  EXPECT_EQ(lurd(), "rRRlrl");
}

TEST_F(OpeningFiles, UsersTextStaysTextInAnyScript) {
  open("t.xsb", kCorridor + "Title: %s%n {} ##倉庫 Ящик\n");
  EXPECT_TRUE(shows("1  %s%n {} ##倉庫 Ящик"));
#if IMGUI_VERSION_NUM < 19200
  for (const ImWchar character : {u'倉', u'Я'}) {
    EXPECT_NE(ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(character), nullptr);
  }
#endif
}

TEST_F(OpeningFiles, NamedEncodingHoldsAcrossAReload) {
  open("t.xsb", kCorridor + "Title: \xe4\xe5\n");
  command("Reopen With an Encoding");
  type("ISO-8859-7");
  press("Enter");
  EXPECT_TRUE(shows("δε"));
  write("t.xsb", kCorridor + "Title: \xe5\xe4\xe5\n");
  wait(1.5);
  EXPECT_TRUE(shows("εδε"));
}

TEST_F(OpeningFiles, SaveAsWritesTheGameOrThePackAsTheNameSays) {
  open("two.xsb", kTwoLevels);
  press("Right Ctrl+Shift+S Enter");
  EXPECT_THAT(read("Corridor.way"), ::testing::StartsWith(":: way 1"));
  EXPECT_THAT(read("Corridor.way"), ::testing::Not(HasSubstr("Room")));
  press("Ctrl+Shift+S");
  choose_file("copy.xsb");
  EXPECT_EQ(read("copy.xsb"), kTwoLevels);
}

TEST_F(OpeningFiles, SaveAsConverts) {
  open("two.xsb", kTwoLevels);
  command("Save As");
  choose_file("two.slc");
  EXPECT_THAT(read("two.slc"), HasSubstr("<L>#@ $ .#</L>"));
  command("Save Each Level as a File");
  choose_file("each");
  EXPECT_THAT(read("each/2.sok"), HasSubstr(kOneBoxRoom));
  command("Save As");
  choose_file(path("two.json").string());
  type(kExampleLegend);
  press("Enter");
  EXPECT_THAT(read("two.json"), ::testing::ContainsRegex("1, ?2, ?0, ?3, ?0, ?4, ?1"));
}

TEST_F(OpeningFiles, ReloadKeepsLevelAndFrameAcrossAHalfSavedFile) {
  open("two.xsb", kTwoLevels);
  press("PageDown Up Right Right U");
  for (const std::string& half :
       {std::string(), kCorridor, kTwoLevels.substr(0, kTwoLevels.size() - 28)}) {
    write("two.xsb", half);
    wait(1.5);
  }
  const std::string wider = "########\n#      #\n#@ $ . #\n#      #\n########\n";
  write("two.xsb", "#####\n#@$$#\n#####\n\n" + kCorridor + "\n" + wider + "Title: Room\n");
  wait(1.5);
  EXPECT_EQ(level_number(), 3);
  EXPECT_EQ(session().level().grid, grid_from(wider));
  EXPECT_EQ(lurd(), "urr");
  EXPECT_EQ(session().frame(), 2);
  EXPECT_GT(summary().count(Severity::Error), 0);
}

TEST_F(OpeningFiles, ReplayReloadsUnlessItHasUnsavedMoves) {
  open("a.way", way_of(kOneBoxRoom, "urd"));
  press("Right Right");
  write("a.way", way_of(kOneBoxRoom, "urdRR"));
  wait(1.5);
  EXPECT_EQ(lurd(), "urdRR");
  EXPECT_EQ(session().frame(), 2);
  press("Tab Right");
  write("a.way", way_of(kOneBoxRoom, "d"));
  wait(1.5);
  EXPECT_EQ(lurd(), "urr");
  press("Ctrl+S");
  EXPECT_TRUE(shows("Replace the file?"));
}

}  // namespace
}  // namespace sokoscope

#include "tools/app/documents/folder_search.h"

#include <gmock/gmock.h>

#include "core/format/formats.h"
#include "core/text/strings.h"
#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tools/app/check/run.h"
#include "tools/app/documents/level_signs.h"
#include "tools/app/documents/open.h"
#include "tools/app/documents/search_summary.h"

namespace sokoscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SearchedFolder : public testing::Test, public Scratch {
 protected:
  SearchedFolder() { write("main.c", "int main() {}\n"); }

  LoadedFiles load(std::vector<std::string> include = {}) const {
    return load_files({path()}, {.include = std::move(include)});
  }

  std::vector<std::string> found(std::vector<std::string> include = {}) const {
    std::vector<std::string> names;
    for (const LevelFile& file : load(std::move(include)).files)
      names.push_back(file.path.lexically_relative(path()).generic_string());
    return names;
  }

  std::vector<std::string> left_out() const { return left_out_lines(load().search, path()); }

  int errors() const { return lint_files(FileSet(load().files)).count(Severity::Error); }
};

const std::string kNumberRoom = "1111111\n1200001\n1030301\n1400041\n1111111\n";

TEST_F(SearchedFolder, AnyFileMayHoldLevelsAndTheOthersGetNoWord) {
  write("data/rooms.lv", kRoom);
  write("data/2", kCorridor);
  write("rooms.py", "ROOM = ['######', '#@$ .#', '######']\n");
  write("notes.txt", "Ideas\n");
  write("pom.xml", "<?xml version='1.0'?><project>");
  write("menu.c", "char* title[] = {\"########\", \"# MENU #\", \"########\"};\n");
  write("font.c", "int a[4][4] = {{0,0,0,0},{0,1,1,1},{1,0,0,1},{0,0,0,0}};\n");
  write("core.rb", "# ####\n# #@ #  a corner\n# #  #\n# ####\nclass Core\nend\n");
  write("core.coffee", "#   ####\n#   #@$.#\n#   ####\nclass Core\n");
  write("game.log", kCorridor);
  write("rooms.lv.bak", kCorridor);
  EXPECT_THAT(found(), ElementsAre("data/2", "data/rooms.lv", "rooms.py"));
  EXPECT_THAT(load().errors, IsEmpty());
}

TEST_F(SearchedFolder, UnitysScenesComeInTheOrderOfTheBuildWithoutMenus) {
  const std::string head = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\n";
  const std::string level = head + "MonoBehaviour:\n  rows: ['#####', '#@$.#', '#####']\n";
  write("Assets/Attic.unity", level);
  write("Assets/Cellar.unity", level);
  write("Assets/Yard.unity", level);
  write("Assets/Menu.unity", head + "GameObject:\n  m_Name: Canvas\n");
  write("Assets/Old.unity", std::string(40, '\0'));
  write("ProjectSettings/EditorBuildSettings.asset",
        head +
            "EditorBuildSettings:\n  m_Scenes:\n  - {enabled: 1, path: Assets/Yard.unity}\n"
            "  - {enabled: 1, path: Assets/Cellar.unity}\n");
  EXPECT_THAT(found(),
              ElementsAre("Assets/Yard.unity", "Assets/Cellar.unity", "Assets/Attic.unity"));
  EXPECT_THAT(load().errors, IsEmpty());
  EXPECT_THAT(load_file(path() / "Assets/Old.unity").error().message, HasSubstr("Force Text"));
}

TEST_F(SearchedFolder, TheLegendThatFitsIsAppliedAndExplained) {
  write("a.txt", kNumberRoom);
  EXPECT_THAT(found_lines(load().files, path()),
              ElementsAre("found 1 level in a.txt", HasSubstr("wall=1,player=2,box=3,goal=4")));
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, WhatSeveralLegendsDisagreeOnIsAGuess) {
  write("a.txt", "1111111\n1203041\n1111111\n");
  const Level level = load().files.at(0).pack->levels.at(0);
  ASSERT_TRUE(level.is_in_doubt());
  EXPECT_EQ(level.source.doubts[0].kind, Doubt::Kind::Guess);
}

TEST_F(SearchedFolder, NoLegendExplainsASlipAway) {
  write("levels/a.txt", kRoom);
  for (const char* row : {"#x$ .#", "#@$ x#", "#+$ $#", "# $ .#", "#@@ .#"}) {
    write("levels/b.txt", std::string("######\n") + row + "\n######\n");
    EXPECT_GT(errors(), 0) << row;
    EXPECT_TRUE(load_files({path() / "levels"}).files.at(1).pack->legend.empty()) << row;
  }
}

TEST_F(SearchedFolder, ABrokenLevelDoesNotGoMissing) {
  write("a/hall1.json", R"({"rows": ["######", "#@$ .#", "######"]})");
  ASSERT_EQ(errors(), 0);
  for (const char* broken : {"", "{", R"({"rows": ["######", "#    #", "######"]})"}) {
    write("a/hall2.json", broken);
    EXPECT_GT(errors(), 0) << broken;
  }
}

TEST_F(SearchedFolder, OneBoardDoesNotPassForLevelsThatCannotBeRead) {
  write("demo.txt", kCorridor);
  write("levels/1.bin", std::string(40, '\2'));
  write("levels/2.bin", std::string(40, '\3'));
  EXPECT_EQ(errors(), 2);
}

TEST_F(SearchedFolder, WhatIsNotTheGamesIsLeftOutAndNamed) {
  for (const char* name :
       {"levels/a.txt", "public/a.txt", "README.md", "tests/b.xsb", "saves/c.txt", "bin/d/a.txt",
        "node_modules/e/e.xsb", "cmake/f.xsb", ".cache/g.xsb"})
    write(name, kCorridor);
  write("cmake/CMakeCache.txt", "");
  write("RulesTest.java", "String[] a = {\"######\", \"#@$ .#\", \"######\"};\n");
  write("bin/only_here.txt", kRoom);
  EXPECT_THAT(found(), ElementsAre("bin/only_here.txt", "levels/a.txt"));
  EXPECT_THAT(left_out(), ElementsAre("left out public/a.txt (a copy)",
                                      "left out cmake/, bin/d/a.txt (build output)",
                                      "left out README.md (documentation)",
                                      "left out node_modules/ (other people's packages)",
                                      "left out saves/c.txt (saved or trial levels)",
                                      "left out RulesTest.java, tests/b.xsb (tests and examples)"));
  EXPECT_THAT(found({"*.xsb"}), ElementsAre("bin/only_here.txt", "levels/a.txt", "tests/b.xsb"));
  EXPECT_THAT(found({"node_modules/e"}), Contains("node_modules/e/e.xsb"));
}

TEST_F(SearchedFolder, AFolderOfPacksAloneHasNoTestsAndNoBuild) {
  write("packs/test/a.xsb", kCorridor);
  write("packs/out/a.xsb", kCorridor);
  EXPECT_EQ(load_files({path() / "packs"}).files.size(), 2U);
}

TEST_F(SearchedFolder, TheSettingsIncludeAndExclude) {
  for (const char* name : {"a/1.txt", "a/2.txt", "b/3.txt", "tests/4.txt"})
    write(name, std::string("; ") + name + '\n' + kCorridor);
  write("sokoscope.toml", "exclude = ['b']\n");
  EXPECT_THAT(found(), ElementsAre("a/1.txt", "a/2.txt"));
  EXPECT_EQ(load_files({path() / "b"}).files.size(), 1U);
  write("sokoscope.toml", "include = ['a/*.txt', 'tests']\nexclude = ['2.txt']\n");
  EXPECT_THAT(found(), ElementsAre("a/1.txt", "tests/4.txt"));
  EXPECT_THAT(left_out(), Contains("left out b/3.txt (not included by sokoscope.toml)"));
  write("sokoscope.toml", "include = ['gone/*']\n");
  EXPECT_THAT(load().errors.at(0).message, HasSubstr("gone/*"));
  write("sokoscope.toml", "include = 'a'\n");
  EXPECT_THAT(load().errors.at(0).text(), HasSubstr("sokoscope.toml:1:11"));
}

TEST_F(SearchedFolder, EachGroupOfFilesHasItsOwnLegendAndRules) {
  write("a/1.txt", "1111111\n1203041\n1111111\n");
  write("b/1.txt", "1111111\n1403021\n1111111\n");
  write("sokoscope.toml",
        "[game]\npush = 2\n"
        "[[files]]\ninclude = ['a']\nlegend = 'floor=0,wall=1,player=2,box=3,goal=4'\n"
        "[[files]]\ninclude = ['b']\nlegend = 'floor=0,wall=1,player=4,box=3,goal=2'\n"
        "rules = { win = 'all-goals' }\n");
  const LoadedFiles loaded = load();
  ASSERT_EQ(loaded.files.size(), 2U);
  const Grid& first = loaded.files[0].pack->levels.at(0).grid;
  const Grid& second = loaded.files[1].pack->levels.at(0).grid;
  EXPECT_EQ(first.rows(), second.rows());
  EXPECT_EQ(first.rules.text(), "push=2");
  EXPECT_EQ(second.rules.text(), "win=all-goals,push=2");
  EXPECT_EQ(load_file(path() / "b/1.txt")->pack->levels.at(0).grid, second);

  write("sokoscope.toml", "[[files]]\ninclude = ['a']\nmax-width = 3\n");
  EXPECT_THAT(load().errors.at(0).text(), HasSubstr("3:1: [[files]] takes include"));
}

TEST_F(SearchedFolder, SavedGamesAndTheTestsInARustFileAreLeftOut) {
  write("levels/a.txt", kRoom);
  write("saved_map.txt", kCorridor);
  write("rules.rs",
        "fn go() {}\n#[cfg(test)]\nmod tests {\n  const A: &str = \"\n" + kCorridor + "\";\n}\n");
  EXPECT_THAT(found(), ElementsAre("levels/a.txt"));
  EXPECT_THAT(left_out(), ElementsAre("left out saved_map.txt (saved or trial levels)",
                                      "left out rules.rs (tests and examples)"));
}

TEST_F(SearchedFolder, TheStoryOfEachLevelIsNoLevel) {
  write("pack.txt", kRoom);
  for (const char* name : {"story/stage1.txt", "story/stage2.txt"})
    write(name, "The keeper wakes up, and finds the warehouse in a mess.\n");
  EXPECT_THAT(found(), ElementsAre("pack.txt"));
}

TEST_F(SearchedFolder, AGridOfWallsAloneIsNamed) {
  write("pack.txt", kRoom);
  write("game.js",
        "let a = [[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,1,0,1],\n[1,0,0,0,1],\n[1,1,1,1,1]];\n");
  EXPECT_THAT(left_out(), ElementsAre(HasSubstr("no level in game.js:1:")));
}

TEST_F(SearchedFolder, BitmapsAreNoBoardsAndDotsMayBeFloor) {
  write("game.js",
        "const player = 'p', box = 'b', goal = 'g', wall = 'w';\n"
        "setLegend([box, bitmap`\nLLLLLL\nLCCCCL\nLC96CL\nLLLLLL`]);\n"
        "const levels = [map`\np.w.\n.bwg\n....\n....`, map`\n..p.\n.b.g\n.b..`];\n");
  const LoadedFiles loaded = load();
  const Pack& pack = *loaded.files.at(0).pack;
  EXPECT_THAT(pack.unread, IsEmpty());
  ASSERT_EQ(pack.levels.size(), 2U);
  EXPECT_EQ(pack.legend.meaning_of("."), kFloor);
}

TEST_F(SearchedFolder, OneBoardDoesNotPassForLevelsInAGamesOwnXml) {
  write("demo.txt", kCorridor);
  write("library.ssx",
        "<?xml version='1.0'?>\n<Map>\n <T>#######</T>\n <T>#.....#</T>\n"
        " <T>#Y.X.O#</T>\n <T>#######</T>\n</Map>\n");
  EXPECT_EQ(errors(), 1);
}

TEST_F(SearchedFolder, RowsInAGamesOwnXmlAreReadButNotWritten) {
  std::string xml =
      "<?xml version='1.0'?>\n<Game><Talk><Line>Hello</Line><Line>Hi "
      "there</Line><Line>Bye</Line></Talk><Map>\n";
  for (const std::string_view row : split(trimmed(kNumberRoom), '\n'))
    xml.append("<Row>").append(row) += "</Row>\n";
  write("rooms.xml", xml + "</Map></Game>\n");
  const LoadedFiles loaded = load();
  const Pack& pack = *loaded.files.at(0).pack;
  ASSERT_EQ(pack.levels.size(), 1U);
  EXPECT_EQ(pack.levels[0].grid.rows().at(2), "# $ $ #");
  EXPECT_FALSE(format_of(pack).rewrite(pack, pack.levels, {}));
}

TEST_F(SearchedFolder, SpacesMayFollowABoardOnOneLine) {
  write("rooms.txt", "6 3 #######@$ .#######  \n");
  EXPECT_THAT(load().files.at(0).pack->levels.at(0).grid.rows(),
              ElementsAre("######", "#@$ .#", "######"));
}

TEST_F(SearchedFolder, AStringOfAnUnknownLanguageMaySpanLines) {
  write("rooms.php", "<?php\n$room = '######\n#@$ .#\n######';\n");
  EXPECT_THAT(load().files.at(0).pack->levels.at(0).grid.rows(),
              ElementsAre("######", "#@$ .#", "######"));
}

TEST_F(SearchedFolder, TheCodeThatPlaysLevelsHoldsNone) {
  write("pack.txt", kRoom);
  write("GameMap.java", "int[][] a = {{0,0,0,0,1}, {2,0,3,0,0}, {0,0,0,0,1}};\n");
  write("rules.js",
        "function a(w, w, w, w, w, w) { go(); }\nfunction b(w, p, b, f, g, w) { go(); }\n"
        "function c(w, w, w, w, w, w) { return [0]; }\n");
  EXPECT_THAT(found(), ElementsAre("pack.txt"));
}

TEST_F(SearchedFolder, AGridForLooksIsNoLevel) {
  write("a.json",
        R"({"visual_grid": [[7,7,7,7,7,7], [7,8,9,5,6,7], [7,7,7,7,7,7]],
            "logic_grid": ["######", "#@$ .#", "######"]})");
  EXPECT_EQ(load().files.at(0).pack->levels.size(), 1U);
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, TheRowsOfAStringMayBeSetBelowItsFirst) {
  write("A.cs", "var a = @\"######\n          #@$ .#\n          ######\";\n");
  EXPECT_THAT(load().files.at(0).pack->levels.at(0).grid.rows(),
              ElementsAre("######", "#@$ .#", "######"));
}

TEST_F(SearchedFolder, WallsThatTheCodeCallsVoidAreNoGuess) {
  write("pack.txt", kRoom);
  write("Level.java",
        "switch (c) {\n  case '#': put(Tile.VOID); break;\n  case '@': put(PLAYER); break;\n"
        "  case '$': put(BOX); break;\n  case '.': put(GOAL); break;\n}\n");
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, ASizeAboveABoardIsNotItsTitle) {
  write("a.txt", "Cellar\n3 6\n######\n#@$ .#\n######\n");
  EXPECT_EQ(load().files.at(0).pack->levels.at(0).title, "Cellar");
}

TEST_F(SearchedFolder, SpacesThatPadAWholeFileAreFloor) {
  write("a.xsb", "      \n @$ . \n      \n      \n");
  const LoadedFiles loaded = load_files({path()}, {.rules = "edge=wall"});
  const Level& level = loaded.files.at(0).pack->levels.at(0);
  EXPECT_EQ(level.grid.height(), 4);
  EXPECT_EQ(level.grid.width(), 6);
  EXPECT_FALSE(level.is_in_doubt());

  const Pack& pack = *loaded.files[0].pack;
  std::vector<Level> edited = pack.levels;
  edited[0].grid[{2, 2}] = kWall;
  const Result<Written> written = format_of(pack).rewrite(pack, edited, {});
  ASSERT_TRUE(written);
  EXPECT_EQ(read_pack(written->text, {.rules = "edge=wall"})->levels.at(0).grid, edited[0].grid);
}

TEST_F(SearchedFolder, LevelsAreFoundAtTheEndOfALargeFile) {
  std::string code;
  while (code.size() < 1'100'000) code += "// " + std::string(200, 'x') + '\n';
  write("game.js", code + "let rows = ['######', '#@$ .#', '######'];\nstart();\n");
  EXPECT_THAT(found(), ElementsAre("game.js"));
}

TEST_F(SearchedFolder, ALargeFileIsReadOnlyIfItShowsLevels) {
  std::string numbers = "[";
  std::string pack;
  while (numbers.size() < 1'100'000) numbers += "0, 0, 0, 0, 1, ";
  while (pack.size() < 1'100'000) pack += kRoom + "\n; " + std::string(5'000, 'x') + '\n';
  write("numbers.json", numbers + "0]");
  write("pack", pack);
  EXPECT_THAT(found(), ElementsAre("pack"));
  EXPECT_THAT(left_out(), ElementsAre(HasSubstr("numbers.json (over 1 MiB")));
}

TEST(DataFiles, AHugeListOfNumbersIsNotTakenApart) {
  std::string numbers = "[";
  for (int count = 0; count < 300'000; ++count) numbers += std::to_string(count % 999) + ", ";
  EXPECT_THAT(file_from_text("a.json", numbers + "0]")->pack->why_empty.message,
              HasSubstr("more different ones"));
}

TEST(LevelSniffer, PassesEveryRoomInEveryFormatButNoProse) {
  LevelSniffer sniffer;
  const Legend numbers = *Legend::parse(
      "floor=10,wall=11,player=12,box=13,goal=14,"
      "player-on-goal=15,box-on-goal=16");
  for (const Format* format : writable_formats()) {
    for (const std::string& room : {kCorridor, kRoom}) {
      for (const Legend& legend : {Legend(), numbers}) {
        EXPECT_TRUE(sniffer.may_hold_levels(format->write(pack_from(room), legend).text, false))
            << format->name;
      }
    }
  }
  for (const char* text :
       {"5#|#@$.#|5#", "████\n█☺□○█\n█████", "player=(1,1) crates=[(2,1)] goals=[(3,1)]",
        "rows.add(\"#####\");\nrows.add(\"#@$.#\");\nrows.add(\"#####\");"})
    EXPECT_TRUE(sniffer.may_hold_levels(text, true)) << text;
  for (const char* text : {"/*****\n * x\n *****/", "a = 0.00000, b = 0.00000",
                           "==== The start of the page ====", "move the player, box and goal"})
    EXPECT_FALSE(sniffer.may_hold_levels(text, true)) << text;
}

}  // namespace
}  // namespace sokoscope

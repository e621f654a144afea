#include "tools/app/search/folder_search.h"

#include <gmock/gmock.h>

#include "core/format/formats.h"
#include "core/text/strings.h"
#include "tests/support/packs.h"
#include "tests/support/scratch.h"
#include "tests/tools/app/search/searched_folder.h"
#include "tools/app/check/run.h"
#include "tools/app/documents/open.h"
#include "tools/app/search/level_signs.h"
#include "tools/app/search/search_summary.h"

namespace sokoscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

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
        "<?xml version='1.0'?>\n<Map>\n <T>#######</T>\n <U>#.....#</U>\n"
        " <V>#Y.X.O#</V>\n <W>#######</W>\n</Map>\n");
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

const std::vector<std::string> kNumberRoomRows{"#######", "#@    #", "# $ $ #", "#.   .#",
                                               "#######"};

TEST_F(SearchedFolder, XmlMayHaveAnElementForEachCellOrRowsUnderAnyName) {
  const std::vector<std::string_view> rows = split(trimmed(kNumberRoom), '\n');
  std::string by_columns;
  std::string by_rows;
  std::string as_strings;
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    by_columns += "<col>";
    for (const std::string_view row : rows)
      by_columns += std::string("<row>") + row[column] + "</row>";
    by_columns += "</col>";
  }
  for (const std::string_view row : rows) {
    by_rows += "<tr>";
    for (const char cell : row) by_rows += std::string("<td v='") + cell + "'/>";
    by_rows += "</tr>\n";
    as_strings.append("<item>").append(row) += "</item>";
  }
  for (const std::string& body : {by_columns, by_rows, as_strings}) {
    write("yard.xml", "<?xml version='1.0'?><board>" + body + "</board>");
    ASSERT_EQ(rows_in("yard.xml"), kNumberRoomRows) << body;
    const LoadedFiles loaded = load();
    const Pack& pack = *loaded.files[0].pack;
    EXPECT_FALSE(format_of(pack).rewrite(pack, pack.levels, {}));
  }
}

const std::string kTileConstants = "const wall = 'W', crate = '#', ground = '.', target = 'X';\n";

TEST_F(SearchedFolder, APlayerMayStandInALineAboveTheBoard) {
  write("tiles.js", kTileConstants);
  write("1.level", "4 7\n1 5\nWWWWWWW\nWX.#..W\nW.....W\nWWWWWWW\n");
  EXPECT_THAT(rows_in("1.level"), Contains("#. $ @#"));
  EXPECT_THAT(doubts(), ElementsAre(HasSubstr("the player's place is a guess")));
  write("2.level", "3 7\n1 4\nWWWWWWW\nWX.#..W\nWWWWWWW\n");
  write("3.level", "1 1\n3 7\nWWWWWWW\nW.#..XW\nWWWWWWW\n");
  write("4.level", "3 7\nWWWWWWW\nWX#...W\nWWWWWWW\n1 4\n");
  EXPECT_THAT(rows_in("4.level"), Contains("#.$ @ #"));
  EXPECT_THAT(rows_in("2.level"), Contains("#. $@ #"));
  EXPECT_THAT(rows_in("3.level"), Contains("#@$  .#"));
  EXPECT_EQ(errors(), 0);

  const LoadedFiles loaded = load();
  const Pack& pack = *loaded.files.at(0).pack;
  std::vector<Level> edited = pack.levels;
  std::swap(edited[0].grid[{1, 5}], edited[0].grid[{2, 5}]);
  EXPECT_THAT(format_of(pack).rewrite(pack, edited, {}).error().message,
              HasSubstr("beside the board"));
}

TEST_F(SearchedFolder, TheNumbersAboveABoardCountItsMargins) {
  write("a.txt",
        "player: 3,2\n0 0 0 0 0 0 0 0\n0 0 1 1 1 1 1 1\n0 0 1 0 2 0 3 1\n0 0 1 1 1 1 1 1\n");
  LoadOptions options{.legend = *Legend::parse("floor=0,wall=1,box=2,goal=3")};
  options.pairs = PairOrder::ColumnRow;
  const Level level = load_file(path() / "a.txt", options)->pack->levels.at(0);
  EXPECT_THAT(level.grid.rows(), Contains("#@$ .#"));
  EXPECT_FALSE(level.is_in_doubt());
}

TEST_F(SearchedFolder, ASeriesSharesItsLegendAndAConvertersTableIsNotHeard) {
  write("tiles.js", kTileConstants + "const player = 'P', grass = '_';\n");
  write("convert.js", "const wall = '#', crate = '$', target = '.', player = '@';\n");
  write("1.level", "WWWWW________\nWP#XW________\nWWWWW________\n");
  write("2.level", "WWWWWW\nWP#.XW\nWWWWWW\n");
  EXPECT_THAT(found_lines(load().files, path()),
              ElementsAre(HasSubstr("found 2 levels"), HasSubstr("box=#")));
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, WhatMostLevelsHaveInCommonIsNoFault) {
  for (const auto& [row, says] : {std::pair("# $ .#", "no player"),
                                  {"#@$.@#", "several players"},
                                  {"#@$$.#", "win=all-goals"},
                                  {"#@$..#", "win=all-boxes"}}) {
    const std::string odd = std::string("######\n") + row + "\n######\n";
    for (const char* name : {"a1.xsb", "a2.xsb", "a3.xsb"}) write(name, odd);
    EXPECT_THAT(doubts(), testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr(says))));
    write("a3.xsb", kRoom);
    EXPECT_THAT(doubts(), testing::Each(testing::Not(HasSubstr("most levels"))));
    EXPECT_GT(errors(), 0);
  }
}

TEST_F(SearchedFolder, ALevelThatOtherRulesMakeSoundIsUnknownUntilTheRulesAreStated) {
  for (const char* name : {"a1.xsb", "a2.xsb"}) write(name, kRoom);
  const auto is_in_doubt = [](const LoadedFiles& loaded) {
    return loaded.files.back().pack->levels.at(0).is_in_doubt();
  };
  for (const auto& [row, rules] :
       {std::pair("#@$..#", "--rules win=all-boxes"), {" @$ .#", "--rules edge=wall"}}) {
    write("a3.xsb", std::string("######\n") + row + "\n######\n");
    EXPECT_THAT(doubts(), ElementsAre(HasSubstr(rules)));
    EXPECT_FALSE(is_in_doubt(load_files({path() / "a3.xsb"})));
    EXPECT_FALSE(is_in_doubt(load_files({path()}, {.rules = "win=exact"})));
  }
  write("a3.xsb", "######\n#$@..#\n######\n");
  EXPECT_THAT(doubts(), IsEmpty()) << "it is lost under any rules";
  write("a3.xsb", "######\n#@$..#\n######\n");
  write("sokoscope.toml", "include = ['*.xsb']\n");
  EXPECT_THAT(doubts(), IsEmpty());
  EXPECT_GT(errors(), 0);
}

TEST_F(SearchedFolder, AGameWithUnknownPiecesMayHaveAWayThroughWalls) {
  write("tiles.js", kTileConstants + "const player = 'P';\n");
  write("1.level", "WWWWWWW\nWP.#.XW\nWWWWWWW\n");
  write("2.level", "WWWWWWWW\nWP.W.#XW\nWWWWWWWW\n");
  write("3.level", "WWWWWWW\nWP.#.XW\nW.....W\nWWWWWWW\n");
  EXPECT_THAT(doubts(), IsEmpty());
  write("3.level", "WWWWWWW\nWP.#.XW\nW.q.q.W\nWWWWWWW\n");
  EXPECT_THAT(doubts(), Contains(HasSubstr("has a way there")));
}

TEST_F(SearchedFolder, AMatrixIsNoWalledBoard) {
  write("pack.txt", kRoom);
  write("view.js",
        "const m = [[s, 0, 0, 0],\n[0, s, 0, 0],\n[0, 0, 1, 0],\n[0, 0, 0, s]];\n"
        "const i = [[1,0,0,0],\n[0,1,0,0],\n[0,0,1,0],\n[0,0,0,1]];\n"
        "const k = [[0,0,0,0],\n[0,2,0,0],\n[0,0,1,0],\n[0,0,0,0]];\n");
  EXPECT_THAT(found(), ElementsAre("pack.txt"));
}

TEST_F(SearchedFolder, SavesSolverScriptsAndFilesThatTheCodeNeverNamesAreLeftOut) {
  const std::string script = "rows = ['######', '#@$ .#', '######']\n";
  write("levels/all.txt", kRoom + '\n' + kRoom + '\n' + kCorridor);
  write("levels/Game 2026-01-31 18.30.txt", kCorridor);
  write("levels/2026-02-01.txt", kCorridor);
  write("tools/solve_v2.py", script);
  write("run/a.txt", kCorridor);
  write("levels/forest/forest.txt", kCorridor);
  write("more/big.txt", kRoom + '\n' + kCorridor + '\n' + kCorridor);
  write("extra/intro.txt", kCorridor);
  write("main.c", "int main() { load(\"intro\"); open(\"data.txt\"); }\n");
  EXPECT_THAT(found(), ElementsAre("extra/intro.txt", "levels/2026-02-01.txt", "levels/all.txt",
                                   "levels/forest/forest.txt", "more/big.txt"));
  EXPECT_THAT(left_out(), Contains("left out run/a.txt (the game's code does not name it)"));
}

TEST_F(SearchedFolder, OfTheSameLevelsInTwoFormatsTheOneThatTheCodeNamesStays) {
  const std::string rows = R"(["######", "#@$ .#", "######"])";
  const std::string board = "######\n#@$ .#\n######\n\n";
  write("a.txt", board + board + board);
  write("b.json", '[' + rows + ',' + rows + ',' + rows + ']');
  EXPECT_THAT(found(), ElementsAre("a.txt"));
  write("main.c", "int main() { load(\"b.json\"); }\n");
  EXPECT_THAT(found(), ElementsAre("b.json"));
  write("a.txt", board + board + kRoom);
  EXPECT_THAT(found(), ElementsAre("a.txt", "b.json"));
}

TEST_F(SearchedFolder, EncodedLevelsFailTheRun) {
  const std::string word = "'aB3dEfGh1JkLmN0pQrStUvW9yZ',\n";
  write("pack.txt", kRoom + '\n' + kRoom + '\n' + kCorridor);
  write("levels.js", "const all = [" + word + word + word + "];\n");
  EXPECT_EQ(errors(), 1);
  write("levels.js", "const all = [" + word + word + word +
                         "];\nconst first = ['######', '#@$ .#', '######'];\n");
  EXPECT_EQ(errors(), 1);
  const std::string name = "'assets/StageData/FirstWorld/Level12.json',\n";
  write("levels.js", "const all = [" + name + name + name + "];\n");
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, AnEmptyStringIsFloor) {
  write("rooms.js",
        "const a = [['w','w','w','w','w','w'],\n['w','p','b','','t','w'],\n"
        "['w','','','','','w'],\n['w','w','w','w','w','w']];\n");
  EXPECT_THAT(rows_in("rooms.js"), ElementsAre("######", "#@$ .#", "#    #", "######"));
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, ACellMayBeAPairOfDigits) {
  write("level1.txt",
        "0-0 0-0 0-0 0-0 0-0 0-0 0-0\n0-0 1-1 1-0 1-0 1-0 1-0 0-0\n0-0 1-0 1-2 1-0 1-2 1-0 0-0\n"
        "0-0 2-0 1-0 1-0 1-0 2-0 0-0\n0-0 0-0 0-0 0-0 0-0 0-0 0-0\n");
  EXPECT_EQ(rows_in("level1.txt"), kNumberRoomRows);
}

TEST_F(SearchedFolder, SpacesBetweenWallsAreFloorThoughADigitIsFloorToo) {
  write("a.txt", "########\n#@$ 1 .#\n# #  # #\n########\n");
  const LoadOptions options{.legend = *Legend::parse("floor=1")};
  EXPECT_THAT(load_file(path() / "a.txt", options)->pack->levels.at(0).grid.rows(),
              ElementsAre("########", "#@$   .#", "# #  # #", "########"));
}

TEST_F(SearchedFolder, ALevelMayBeCountedListsOfCoordinates) {
  const std::string lists =
      "5 3\r\n12 1 1 1 2 1 3 1 4 1 5 2 1 2 5 3 1 3 2 3 3 3 4 3 5\r\n1 2 3\r\n1 2 2\r\n";
  write("first", lists + "2 4\r\n");
  EXPECT_THAT(rows_in("first"), ElementsAre("#####", "#.$@#", "#####"));
  EXPECT_EQ(errors(), 0);
  write("first", "3 5" + lists.substr(3) + "2 4");
  EXPECT_THAT(rows_in("first"), ElementsAre("#####", "#.$@#", "#####"));
  write("first", lists + "4 2");
  EXPECT_THAT(doubts(), ElementsAre(HasSubstr("taken for x,y")));
  EXPECT_FALSE(read_pack(lists + "2 4 7") && !read_pack(lists + "2 4 7")->levels.empty());
}

TEST_F(SearchedFolder, DefaultsAndLobbiesInCodeAreNoLevels) {
  const std::string board = " = ['######', '#@$ .#', '######']\n";
  write("loader.py", "DEFAULT_MAP" + board);
  EXPECT_THAT(found(), ElementsAre("loader.py"));
  write("pack.txt", kRoom + '\n' + kRoom + '\n' + kCorridor);
  write("StartLobby.py", "ROOM" + board);
  write("tutorial.py", "FIRST = ['######', '# $ .#', '######']\n");
  write("view.js", "const ornament = ['#####', '# . #', '#####'];\n");
  write("manual.html", "<html><pre>\n" + kCorridor + "</pre></html>\n");
  EXPECT_THAT(found(), ElementsAre("pack.txt", "tutorial.py"));
  EXPECT_THAT(left_out(), Contains(HasSubstr("loader.py, StartLobby.py, view.js (a default")));
  EXPECT_THAT(found({"loader.py"}), Contains("loader.py"));
}

TEST_F(SearchedFolder, WhatMayHoldLevelsAndIsNotReadIsNamed) {
  write("levels/attic.txt", kRoom);
  write("levels/cellar.txt", "\n");
  write("levels/more.zip", "PK");
  EXPECT_THAT(found(), ElementsAre("levels/attic.txt", "levels/cellar.txt"));
  EXPECT_EQ(lint_files(FileSet(load().files)).count(Severity::Warning), 1);
  write("levels/yard.txt", kRoom + '\n' + kCorridor);
  std::string encoded;
  for (int count = 0; count < 200; ++count) encoded += "IyMjIwojQCQuIwoKbGVhZHNTdPRxBf";
  write("data/levels.json", "[\"" + encoded + "\"]");
  EXPECT_THAT(left_out(), ElementsAre("left out levels/more.zip (archives are not opened)",
                                      HasSubstr("levels.json: its name speaks of levels")));
}

TEST_F(SearchedFolder, BinaryLevelsAreRefusedButNotTheScenesOfABuiltGame) {
  const std::string binary(40, '\0');
  write("Game_Data/level0", binary);
  write("Game_Data/globalgamemanagers", binary);
  EXPECT_THAT(found(), IsEmpty());
  write("Level_1.sks", binary);
  EXPECT_THAT(found(), ElementsAre("Level_1.sks"));
  EXPECT_EQ(errors(), 1);
}

TEST_F(SearchedFolder, LevelsCountWhateverTheirFileIsCalled) {
  write("licence_to_push.txt", kNumberRoom);
  write("LICENSE.txt", "Anyone may copy this game and share it with others.\n");
  EXPECT_THAT(found(), ElementsAre("licence_to_push.txt"));
  EXPECT_EQ(rows_in("licence_to_push.txt"), kNumberRoomRows);
}

TEST_F(SearchedFolder, AGuessThatBearsOnNoLevelIsNotCalledOne) {
  write("a.txt", "!#####!\n#@ $ .#\n!#####!\n");
  EXPECT_THAT(found_lines(load().files, path()).at(1),
              testing::EndsWith("=! with no bearing on play"));
  write("a.txt", "#######\n#@!$ .#\n#  !  #\n#######\n");
  EXPECT_THAT(found_lines(load().files, path()).at(1), testing::EndsWith("=! only guessed"));
}

TEST_F(SearchedFolder, ALetterThatTheCodeNamesIsNoStandIn) {
  write("a.txt", "#######\n#p $ .#\n#######\n");
  ASSERT_THAT(doubts(), IsEmpty());
  write("tiles.py", "POISON = 'p'\n");
  EXPECT_THAT(doubts(), ElementsAre(HasSubstr("POISON")));
}

TEST_F(SearchedFolder, DigitsBelowALineThatLooksLikeMovesAreABoard) {
  write("tiles.h", "enum { EMPTY, PLAYER, BOX, WALL, GOAL };\n");
  for (const char* name : {"map1.txt", "map2.txt", "map3.txt"})
    write(name, "l0\nm32\n3000000\n0102040\n0000003\n0003000\n");
  EXPECT_THAT(rows_in("map1.txt"), ElementsAre("#", " @ $ .", "      #", "   #"));
}

TEST_F(SearchedFolder, LayersAndPlacesMayHaveOtherKeys) {
  write("a.json", R"({"recommended_max_steps": 9, "mapLayer": [
      [["Wall","Wall","Wall","Wall","Wall"], ["Wall","Air","Air","Goal","Wall"], ["Wall","Wall","Wall","Wall","Wall"]],
      [["Air","Air","Air","Air","Air"], ["Air","Air","Box","Air","Air"], ["Air","Air","Air","Air","Air"]]],
    "things": [{"on": {"x": 1, "y": 1}, "type": "Worker"}]})");
  EXPECT_THAT(rows_in("a.json"), Contains("#@$.#"));
  EXPECT_THAT(doubts(), IsEmpty());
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

// The ways in which games keep their levels and name their pieces.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/format/write.h"
#include "tests/support/boards.h"
#include "tests/support/packs.h"
#include "tests/tools/app/search/searched_folder.h"

namespace sokoscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::vector<std::string> kLane{"######", "#@$ .#", "######"};

TEST_F(SearchedFolder, APackageCalledExampleHoldsNoExamples) {
  write("src/com/example/game/Maps.java", R"(String[] a = {"######", "#@$ .#", "######"};)");
  write("game-mvc-pattern/one.xsb", kRoom);
  write("src/sample/four.xsb", kRoom);
  write("SDL2/src/SDL.c", R"(char* a[] = {"######", "#@$ .#", "######"};)");
  write("pdcurs34/curspriv.h", R"(char* a[] = {"######", "#@$ .#", "######"};)");
  write("example/two.xsb", kCorridor);
  write("docs/three.xsb", kCorridor);
  write("solvedLevel.txt", kCorridor);
  EXPECT_THAT(found(), ElementsAre("game-mvc-pattern/one.xsb", "src/com/example/game/Maps.java",
                                   "src/sample/four.xsb"));
}

TEST_F(SearchedFolder, OneBoardDoesNotPassForPrefabsThatCannotBeRead) {
  write("one.xsb", kCorridor);
  for (const char* name : {"Levels/001.prefab", "Levels/002.prefab"})
    write(name,
          "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\nGameObject:\n  m_Name: 1\n");
  EXPECT_EQ(errors(), 2);
}

TEST_F(SearchedFolder, MarksMayPartTheRowsOfAString) {
  for (const char mark : std::string_view("|,;/")) {
    write("a.js", fmt::format("const text = '######{0}#@$ .#{0}######', day = 'aaa/aa';", mark));
    EXPECT_EQ(rows_in("a.js"), kLane) << mark;
    const Pack pack = *load().files.at(0).pack;
    std::vector<Level> levels = pack.levels;
    std::swap(levels[0].grid[{1, 2}], levels[0].grid[{1, 3}]);
    EXPECT_THAT(rewrite_pack(pack, levels)->text, HasSubstr(fmt::format("#{0}#@ $.#{0}#", mark)));
    levels[0].grid = grid_from("######\n#@$ .#\n#    #\n######\n");
    EXPECT_THAT(rewrite_pack(pack, levels)->text, HasSubstr(fmt::format(".#{0}#    #{0}#", mark)));
  }
  write("a.js", "const WALL = 1, BOX = 3, GOAL = 4, text = '111111|123041|111111';");
  EXPECT_EQ(rows_in("a.js"), kLane);
}

TEST_F(SearchedFolder, RowsMayStandInRoundBracketsOrInLElementsAlone) {
  write("main.c", "enum { FLOOR, WALL, PLAYER, BOX, GOAL };");
  write("a.txt", "One\n(1, 1, 1, 1, 1, 1)\n(1, 2, 3, 0, 4, 1)\n(1, 1, 1, 1, 1, 1)\n");
  write("b.xml", "<?xml version='1.0'?><one><L>######</L><L>#@$ .#</L><L>######</L></one>");
  EXPECT_EQ(rows_in("a.txt"), kLane);
  EXPECT_EQ(rows_in("b.xml"), kLane);
}

TEST_F(SearchedFolder, AFileMayBeOneLevelElementAndATitleMayStandBeforeASize) {
  write("a.xml", "\n<Level Id='One'>\n\n<L>######</L>\n\n<L>#@$ .#</L>\n\n<L>######</L></Level>");
  write("b.txt", "Level 1,6,3,#######@$ .#######\nLevel 2,7,3,########@$  .########\n");
  EXPECT_EQ(rows_in("a.xml"), kLane);
  EXPECT_EQ(load().files.at(0).pack->levels.at(0).title, "One");
  EXPECT_EQ(rows_in("b.txt"), kLane);
  EXPECT_EQ(errors(), 0);
  const Pack pack = *load().files.at(1).pack;
  std::vector<Level> levels = pack.levels;
  EXPECT_EQ(levels.at(1).title, "Level 2");
  std::swap(levels[0].grid[{1, 2}], levels[0].grid[{1, 3}]);
  EXPECT_THAT(rewrite_pack(pack, levels)->text, HasSubstr("Level 1,6,3,#######@ $.#"));
}

TEST_F(SearchedFolder, ALineThatEndsInABoardIsReadOrReported) {
  const auto read = [](const std::string& start) {
    const std::string cells = "#######@$ .#######\n";
    return *read_pack(start + cells + "Two,6,3," + cells + "Three,6,3," + cells);
  };
  EXPECT_EQ(read("Первый,6,3,").levels.at(0).title, "Первый");
  EXPECT_EQ(read("One,6,3,").levels.size(), 3);
  for (const char* start : {"The first,six,3,", "<b>One</b>,6,3,"})
    EXPECT_EQ(read(start).unread.size(), 1) << start;
}

TEST_F(SearchedFolder, TheTextOfAnElementMayBeABoard) {
  for (const char* rows : {"######\r\n#@$ .#\r\n######", "\n\t######\n\t#@$ .#\n\t######\n",
                           "<![CDATA[######\n#@$ .#\n######]]>"}) {
    write("a.xml",
          fmt::format("<?xml version='1.0'?><game><by>Me</by><data>{}</data></game>", rows));
    EXPECT_EQ(rows_in("a.xml"), kLane) << rows;
    const Pack pack = *load().files.at(0).pack;
    std::vector<Level> levels = pack.levels;
    std::swap(levels[0].grid[{1, 2}], levels[0].grid[{1, 3}]);
    EXPECT_FALSE(rewrite_pack(pack, levels));
  }
}

TEST_F(SearchedFolder, EachCellMayHaveALineAndAShortWallOfDigitsIsNoTitle) {
  write("main.c", "enum { FLOOR, WALL, PLAYER, BOX, GOAL };");
  std::string column;
  for (const char cell : std::string_view("111111123041111111")) column += {cell, '\n'};
  write("a.txt", column);
  write("b.txt", "111111111\n123040001\n101111111\n111\n");
  EXPECT_EQ(rows_in("a.txt"), kLane);
  EXPECT_EQ(rows_in("b.txt").size(), 4);
}

TEST_F(SearchedFolder, ThingsMayGiveTheirKindByANumber) {
  std::string things;
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 6; ++x) {
      const std::size_t kind = std::string_view("@#$ .").find(kLane[y][x]);
      if (kLane[y][x] == ' ') continue;
      things += fmt::format(R"({}{{"Type": {}, "Color": {}, "PosX": {}, "PosY": {}}})",
                            things.empty() ? "" : ",", kind, kind + 1, x, y);
    }
  }
  write("main.c", "enum Type { Player, Obstacle, Box, Floor, Goal };");
  write("setup.json", R"({"objects": [)" + things + "]}");
  EXPECT_EQ(rows_in("setup.json"), kLane);
  EXPECT_THAT(doubts(), IsEmpty());
  const Pack pack = *load().files.at(0).pack;
  std::vector<Level> levels = pack.levels;
  std::swap(levels[0].grid[{1, 2}], levels[0].grid[{1, 3}]);
  EXPECT_THAT(rewrite_pack(pack, levels)->text, HasSubstr(R"({"Type": 2, "Color": 3, "PosX": 3,)"));
  EXPECT_EQ(load_file(path() / "setup.json").error().kind, ErrorKind::NeedsLegend);
}

TEST_F(SearchedFolder, SlashesMayBeWallsAndRulersAreNoRows) {
  write("main.c", "#define WALL '/'\n#define PLAYER 'A'\n#define BOX 'o'\n");
  write("a.txt", "Stage1\n//////\n/Ao-x/\n//////\n======\nStage2\n///////\n/Ao--x/\n///////\n");
  EXPECT_EQ(rows_in("a.txt"), kLane);
  EXPECT_EQ(load().files.at(0).pack->levels.size(), 2);
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, NumbersThatGiveASizeOrAPlaceAreNoTitle) {
  write("a.txt", "6\n3\n######\n#@$ .#\n######\n");
  write("b.txt", "1 1\n######\n# $ .#\n######\n");
  write("c.txt", "12\n######\n#@$ .#\n######\n");
  std::vector<std::string> titles;
  for (const LevelFile& file : load().files) titles.push_back(file.pack->levels.at(0).title);
  EXPECT_THAT(titles, ElementsAre("", "", "12"));
}

TEST_F(SearchedFolder, ALevelsNumberMayStandBeforeItsSize) {
  write("main.c", "#define PLAYER '1'\n");
  write("a.txt", "1 6 3\n######\n#1$ .#\n######\n2 7 3\n#######\n#1$  .#\n#######\n");
  EXPECT_EQ(rows_in("a.txt"), kLane);
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, AMovingGridMayHaveZeroForThePlayer) {
  write("main.c", R"(enum { PLAYER, BOX, GOAL, FLOOR, WALL, EMPTY };
int ONE_STATIC[3][6] = {{4,4,4,4,4,4}, {4,3,3,3,2,4}, {4,4,4,4,4,4}};
int ONE_DYNAMIC[3][6] = {{5,5,5,5,5,5}, {5,0,1,5,5,5}, {5,5,5,5,5,5}};
)");
  EXPECT_EQ(rows_in("main.c"), kLane);
  EXPECT_EQ(errors(), 0);
}

TEST_F(SearchedFolder, ASecondKindOfPlayerOrABoardWithNoPiecesIsNoFault) {
  write("main.c", "#define WALL '#'\n#define PLAYER 'A'\n#define WORKER 'E'\n#define BOX '$'\n");
  write("a.txt", "######\n#A$ .#\n######\n");
  write("b.txt", "######\n#A$E.#\n######\n");
  write("c.txt", "######\n#   .#\n######\n");
  EXPECT_THAT(doubts(), ElementsAre(HasSubstr("several kinds of player"), HasSubstr("may place")));
}

TEST_F(SearchedFolder, AGameWithNoValueForThePlayerPlacesItByCode) {
  write("main.c", R"(enum { FLOOR, WALL, BOX, GOAL };
int map[3][6] = {{1,1,1,1,1,1}, {1,2,2,3,3,1}, {1,1,1,1,1,1}};
)");
  EXPECT_THAT(doubts(), ElementsAre(HasSubstr("no value of this game's grids is a player")));
}

TEST_F(SearchedFolder, AGameWithUnknownPiecesIsNotSaidToLackAPlayer) {
  write("main.c", "#define WALL '#'\n#define PLAYER 'A'\n#define BOX '$'\n#define COIN 'c'\n");
  write("a.txt", "######\n#A$c.#\n#c   #\n######\n");
  write("b.txt", "######\n# $ .#\n######\n");
  EXPECT_THAT(doubts(), Contains(HasSubstr("no player, unless a value is misread")));
}

TEST_F(SearchedFolder, ABlankInTheCodeIsNoFault) {
  write("main.c",
        R"(char* all[][3] = {{"######", "#@   #", "######"}, {"######", "#@$ .#", "######"}};)");
  EXPECT_THAT(doubts(), ElementsAre(HasSubstr("may be a blank")));
}

TEST_F(SearchedFolder, AWidthThatOnlyTheShapeGivesAccusesNoLevel) {
  write("main.c", "enum { FLOOR, WALL, PLAYER, BOX, GOAL };");
  write("a.txt", "111111111123041341111111111\n");
  EXPECT_THAT(doubts(), ElementsAre(HasSubstr("the width of this board is a guess")));
  write("a.txt", "9 3 111111111123041341111111111\n");
  EXPECT_THAT(doubts(), IsEmpty());
  EXPECT_GT(errors(), 0);
}

TEST_F(SearchedFolder, RowsBehindMarksMayBeRaggedAndTheMarkADigit) {
  write("main.c", "enum { FLOOR, WALL, PLAYER, BOX, GOAL };");
  for (const char mark : {';', '9'}) {
    write("a.txt", fmt::format("111111{0}123041{0}101111{0}111{0} \n", mark));
    EXPECT_THAT(rows_in("a.txt"), ElementsAre("######", "#@$ .#", "# ####", HasSubstr("###")));
    EXPECT_EQ(errors(), 0);
  }
}

TEST_F(SearchedFolder, IndexesMayCountTheCellsOfASize) {
  write(
      "a.json",
      R"({"width": 4, "height": 3, "walls": [0, 3, 11], "crates": [5], "targets": [6], "player": 4})");
  EXPECT_THAT(rows_in("a.json"), ElementsAre("#  #", "@$.", "   #"));
  EXPECT_EQ(errors(), 0);
  const Pack pack = *load().files.at(0).pack;
  std::vector<Level> levels = pack.levels;
  std::swap(levels[0].grid[{1, 2}], levels[0].grid[{1, 3}]);
  EXPECT_THAT(rewrite_pack(pack, levels)->text, HasSubstr(R"("targets": [7])"));
}

TEST_F(SearchedFolder, AFileOfLevelsInNumbersDoesNotPassUnread) {
  for (const char* name : {"a.xsb", "b.xsb", "c.xsb"}) write(name, kRoom);
  const auto write_levels = [&](std::string_view item) {
    std::string text = "<?xml version='1.0'?><all>";
    for (int level = 0; level < 200; ++level) text += item;
    write("levels.xml", text + "</all>");
  };
  write_levels("<one title='A' file='b.xsb' par='12'/>");
  EXPECT_EQ(errors(), 0);
  write_levels("<level><w>0,4;0,5;0,6;1,4;1,6;2,4;2,6;3,0</w></level>");
  EXPECT_EQ(errors(), 1);
}

TEST_F(SearchedFolder, LineEndsMayHaveBeenConvertedTwice) {
  write("a.txt", "One\r\r\n######\r\r\n#@$ .#\r\r\n######\r\r\n");
  EXPECT_EQ(rows_in("a.txt"), kLane);
  const Pack pack = *load().files.at(0).pack;
  std::vector<Level> levels = pack.levels;
  EXPECT_EQ(levels[0].title, "One");
  levels[0].grid = grid_from("######\n#@$ .#\n#    #\n######\n");
  EXPECT_EQ(rewrite_pack(pack, levels)->text,
            "One\r\r\n######\r\r\n#@$ .#\r\r\n#    #\r\r\n######\r\r\n");
  EXPECT_THAT(read_pack("######\n\n#@$ .#\n\n######\n")->why_empty.message,
              HasSubstr("empty lines between them"));
}

TEST_F(SearchedFolder, CountedListsShareTheOrderOfThePlayersPlace) {
  const auto room = [](std::string_view player) {
    return fmt::format(
        "6 4\n16 1 1 1 2 1 3 1 4 1 5 1 6 2 1 2 6 3 1 3 6 4 1 4 2 4 3 4 4 4 5 4 6\n"
        "1 2 4\n1 2 5\n{}\n",
        player);
  };
  write("a.txt", room("3 2"));
  write("b.txt", room("5 3"));
  EXPECT_EQ(rows_in("a.txt").at(2), "#@   #");
  EXPECT_THAT(doubts(), ElementsAre(HasSubstr("is a guess")));
  write("c.txt", room("4 3"));
  EXPECT_EQ(rows_in("a.txt").at(1), "# @$.#");
  EXPECT_THAT(doubts(), IsEmpty());
  write("d.txt", room("3 5"));
  EXPECT_THAT(doubts(), Contains(HasSubstr("is a guess")));
}

}  // namespace
}  // namespace sokoscope

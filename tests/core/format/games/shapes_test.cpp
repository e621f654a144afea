#include <gmock/gmock.h>

#include "core/legend/inference.h"
#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

const std::string kFixedHall = "[[1,1,1,1,1,1,1],[1,0,0,0,0,4,1],[1,1,1,1,1,1,1]]";
const std::string kMovingHall = "[[0,0,0,0,0,0,0],[0,2,0,3,0,0,0],[0,0,0,0,0,0,0]]";
const std::string kFlatHall = "111111112030411111111";

/// The boards, a line each, with what is in doubt.
std::string hall_reading(const std::string& text, std::string_view legend = kExampleLegend) {
  const Pack pack = game_pack(text, reading_with(legend));
  std::string reading;
  for (const Level& level : pack.levels) {
    reading += level.grid.rows() == kHall ? "hall" : "other";
    reading += level.is_in_doubt() ? "? " : " ";
  }
  return reading + doubts_of(pack);
}

std::string with_halls(const std::string& text) {
  return replaced(replaced(text, "<F>", kFixedHall), "<M>", kMovingHall);
}

TEST(Shapes, AFixedAndAMovingGridAreOneLevel) {
  for (const char* text :
       {"var bg = <F>, fg = <M>;", "var fg = <M>, bg = <F>;", R"({"still": <F>, "loose": <M>})"}) {
    EXPECT_EQ(hall_reading(with_halls(text)), "hall ") << text;
  }
  for (const char* text :
       {"var ONE_FIXED = <F>, ONE_MOVING = <M>, TWO_FIXED = <F>, TWO_MOVING = <M>;",
        "var ONE_FIXED = <F>, TWO_FIXED = <F>, ONE_MOVING = <M>, TWO_MOVING = <M>;",
        "var a1 = <F>, a2 = <F>, b1 = <M>, b2 = <M>;", "var bg = [<F>, <F>], fg = [<M>, <M>];"}) {
    EXPECT_EQ(hall_reading(with_halls(text)), "hall hall ") << text;
  }
  const std::string whole = replaced(kFixedHall, "[1,0,0,0", "[1,2,0,3");
  EXPECT_EQ(hall_reading("var easy = " + whole + ", hard = " + whole + ";"), "hall hall ");
}

TEST(Shapes, LayersThatUseTheSameValuesHaveLegendsApart) {
  const std::string text =
      "// 0 floor, 1 wall, 2 goal\nvar bg = " + replaced(kFixedHall, "4", "2") +
      ";\n// 0 nothing, 1 player, 2 box\nvar fg = " +
      replaced(replaced(kMovingHall, "2", "1"), "3", "2");
  LegendInference inference;
  inference.add(text, {});
  const std::string legend = inference.legends().at(0).text();
  EXPECT_EQ(legend, "floor=0,wall=1,player=layer2:1,box=layer2:2,goal=2");
  EXPECT_EQ(hall_reading(text, legend), "hall ");
}

TEST(Shapes, ListsOfPiecesStandBesideAListOfGrids) {
  EXPECT_EQ(hall_reading(with_halls("var maps = [<F>, <F>], startX = [1, 1], startY = [1, 1];\n"
                                    "var boxes = [[{x: 3, y: 1}], [{x: 3, y: 1}]];")),
            "hall hall ");
}

TEST(Shapes, ListsOfXAndOfYWithASizeAndNoWalls) {
  const std::string text =
      "const int WIDTH = 5, HEIGHT = 3; int playerX = 0; int playerY = 0;\n"
      "int[] boxX = {1, 2}; int[] goalX = {4, 4}; int[] boxY = {1, 2}; int[] goalY = {1, 2};";
  const Pack pack = game_pack(text);
  ASSERT_EQ(pack.levels.size(), 1U);
  EXPECT_EQ(pack.levels[0].grid.rows(), (Rows{"@", " $  .", "  $ ."}));
  EXPECT_EQ(pack.levels[0].grid.rules.edge, EdgeRule::Wall);
  EXPECT_EQ(level_doubts(pack), "");

  std::vector<Level> levels = pack.levels;
  std::swap(levels[0].grid[{1, 1}], levels[0].grid[{1, 2}]);
  EXPECT_EQ(rewrite_pack(pack, levels)->text, replaced(text, "boxX = {1", "boxX = {2"));

  using testing::HasSubstr;
  EXPECT_THAT(level_doubts(replaced(text, "boxY = {1, 2}", "boxY = {1, TOP}")), HasSubstr("boxX"));
  EXPECT_THAT(level_doubts(replaced(text, "const int WIDTH = 5, HEIGHT = 3;", "")),
              HasSubstr("where this board ends"));
  const std::string from_one = replaced(replaced(text, "X = 0;", "X = 3;"), "Y = 0;", "Y = 1;");
  EXPECT_THAT(level_doubts(from_one), HasSubstr("may count otherwise"));
  EXPECT_EQ(level_doubts(from_one, reading_with("floor=WIDTH")), "");
}

TEST(Shapes, AWholeBoardStandsOnOneLine) {
  std::string spaced;
  for (const char cell : kFlatHall) spaced += {cell, ' '};
  for (const std::string& line :
       {"3 7 " + kFlatHall, "7x3:" + kFlatHall, "7 3 " + spaced, "7\n3\n" + kFlatHall, kFlatHall,
        "|" + kFlatHall + "|", replaced(spaced, " ", ","),
        std::string("1111111;1203041;1111111;")}) {
    EXPECT_EQ(hall_reading(line + "\n"), "hall ") << line;
    EXPECT_EQ(hall_reading((line + "\r\n").append(line)), "hall hall ") << line;
  }
  EXPECT_EQ(hall_reading("var map = [" + replaced(spaced, " ", ",") + "];"), "hall ");
  EXPECT_EQ(hall_reading("var all = ['" + kFlatHall + "', '" + kFlatHall + "'];"), "hall hall ");
}

TEST(Shapes, ABrokenLineAmongBoardsDoesNotGoMissing) {
  const std::string sound = kFlatHall + "\n" + kFlatHall + "\n";
  EXPECT_EQ(hall_reading(sound + replaced(kFlatHall, "41", "40")), "hall hall other ");
  EXPECT_THAT(hall_reading(sound + kFlatHall + "1"), testing::HasSubstr("no width makes"));
  EXPECT_EQ(hall_reading("3 5 000000234000000"), "other? ");
}

TEST(Shapes, ABoardOnOneLineIsEditedWithinItsSize) {
  const Pack pack = game_pack("3 7 " + kFlatHall, reading_with(kExampleLegend));
  EXPECT_EQ(*with_board(pack, {"#######", "#@$  .#", "#######"}),
            replaced(pack.text, "203", "230"));
  EXPECT_EQ(with_board(pack, {"########", "#@  $ .#", "########"}).error().kind,
            ErrorKind::ExportOnly);
}

TEST(Shapes, ASizeAboveEachLevelPartsThem) {
  for (const std::string level :
       {"3 7\n1111111\n1203041\n1111111\n", "7,3\n1,1,1,1,1,1,1\n1,2,0,3,0,4,1\n1,1,1,1,1,1,1\n",
        "7 3\n1 1 1 1 1 1 1\n1 2 0 3 0 4 1\n1 1 1 1 1 1 1\n"}) {
    EXPECT_EQ(hall_reading(("2\n" + level).append(level)), "hall hall ") << level;
  }
}

}  // namespace
}  // namespace sokoscope

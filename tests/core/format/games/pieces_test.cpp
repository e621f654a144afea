#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/format/write.h"
#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"
#include "tests/support/boards.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string kEmptyHall = R"("grid": ["#######", "#     #", "#######"])";
const std::string kHallPieces =
    R"("player": {"x": 1, "y": 1}, "boxes": [{"x": 3, "y": 1}], "goals": [{"x": 5, "y": 1}])";
const std::string kHallJson = "{" + kEmptyHall + ",\n " + kHallPieces + "}";

TEST(Pieces, StandBesideAGridInManyLanguages) {
  for (const std::string text : {
           R"(const hall: Room = { map: ['#######', '#     #', '#######'],
              start: {x: 1, y: 1}, crates: [{x: 3, y: 1},], targets: [{x: 5, y: 1}] };)",
           "def load():\n  grid = ['#######', '#     #', '#######']\n  player = (1, 1)\n"
           "  boxes = {(1, 3)}\n  goals = set([(1, 5)])\n",
           R"(var a = new Level { Map = new[] {"#######", "#     #", "#######"},
              Player = new Vector2Int(1, 1), Boxes = new List<Vector2Int> { new Vector2Int(3, 1) },
              Goals = new[] { new Vector2Int(5, 1) } };)",
           "level = {layout: `\n    #######\n    #.....#\n    #######\n  `, playerRow: 1, "
           "playerCol: 1, boxes: ['3,1'], goals: [{pos: [5, 1]}]}",
           R"({"rows": ["#######", "#    .#", "#######"],
               "objects": [{"type": "hero", "x": 1, "y": 1}, {"type": "Crate", "c": 3, "r": 1}]})",
           R"({"size": {"width": 7, "height": 3}, "tiles": "########@ $ .########"})",
           R"({"walls": [[1,1,1,1,1,1,1],[1,0,0,0,0,0,1],[1,1,1,1,1,1,1]], "start": {"hero": [1, 1],
               "boxes": [[3, 1]]}, "goals": [[0,0,0,0,0,0,0],[0,0,0,0,0,1,0],[0,0,0,0,0,0,0]]})",
       }) {
    const Pack pack = game_pack(text);
    ASSERT_EQ(pack.levels.size(), 1) << text;
    EXPECT_EQ(pack.levels[0].grid.rows(), kHall) << text;
    EXPECT_EQ(doubts_of(pack), "") << text;
  }
}

TEST(Pieces, CountFromOneInLua) {
  const std::string text =
      "return { -- the first room's\n  map = {'#######', '#     #', '#######'},\n"
      "  player = {x = 2, y = 2}, boxes = {{x = 4, y = 2}}, ['goals'] = {{x = 6, y = 2}} }";
  EXPECT_EQ(first_board(text, {.file_name = "hall.lua"}), kHall);
}

TEST(Pieces, AreAWholeLevelWithoutAGrid) {
  std::string walls;
  for (const Cell cell : Grid::from_rows(kHall).find(kWall)) {
    walls += R"({"coord": {"x": )" + std::to_string(cell.column - 9) + R"(, "y": )" +
             std::to_string(cell.row + 4) + "}},";
  }
  walls.pop_back();
  const std::string text = R"({"1": {"tiles": {"Walls": [)" + walls + R"(],
      "Boxes": [{"x": -6, "y": 5}], "TargetBoxes": [{"x": -5, "y": 5}],
      "Targets": [{"x": -4, "y": 5}]}, "player_start": {"x": -8, "y": 5}}})";
  EXPECT_EQ(first_board(text), (Rows{"#######", "#@ $*.#", "#######"}));
}

TEST(Pieces, AFlatArrayWithoutAWidthIsCutByItsLines) {
  const Pack pack = game_pack(
      "var rooms = [{map: [\n 1,1,1,1,1,1,1,\n 1,0,0,0,0,4,1,\n 1,1,1,1,1,1,1\n],\n"
      " box: [{x: 3, y: 1}], person: {x: 1, y: 1}}];",
      reading_with(kExampleLegend));
  ASSERT_EQ(pack.levels.size(), 1);
  EXPECT_EQ(pack.levels[0].grid.rows(), kHall);
  EXPECT_EQ(doubts_of(pack), "");
  EXPECT_EQ(first_board(replaced(pack.text, "\n", "\r"), reading_with(kExampleLegend)), kHall);
  const Rows larger{"########", "#@  $ .#", "#      #", "########"};
  EXPECT_EQ(first_board(*with_board(pack, larger), reading_with(kExampleLegend)), larger);
}

TEST(Pieces, ALevelWhosePlayerHasAnUnknownNameIsNotAccused) {
  EXPECT_THAT(level_doubts(game_pack(replaced(kHallJson, "player", "robot"))), HasSubstr("robot"));
}

TEST(Pieces, AFlatArrayIsCutByItsWidth) {
  const std::string cells = "1,1,1,1,1,1,1,1,2,0,3,0,4,1,1,1,1,1,1,1,1";
  const ReadOptions options = reading_with(kExampleLegend);
  const std::string text = R"({"width": 7, "data": [)" + cells + "]}";
  EXPECT_EQ(first_board(text, options), kHall);
  EXPECT_EQ(refusal_of(text).kind, ErrorKind::NeedsLegend);
  EXPECT_THAT(level_doubts(game_pack(replaced(text, "1]", "1,1]"), options)),
              HasSubstr("do not fill"));
  const std::string several = R"({"cols": 7, "rows": 3, "levels": [[@], [@], [@]]})";
  EXPECT_EQ(game_pack(replaced(several, "@", cells), options).levels.size(), 3);
}

TEST(Pieces, BesideAFlatArrayMayBeIndexesIntoIt) {
  const std::string text = R"({"width": 7, "tiles": "########     ########", "boxes": [10, 11],
                               "goalPos": [11, 12], "playerPos": 8, "playerId": 9})";
  const Pack pack = game_pack(text);
  EXPECT_EQ(pack.levels.at(0).grid.rows()[1], "#@ $*.#");
  EXPECT_EQ(*with_board(pack, {"#######", "#@$ *.#", "#######"}), replaced(text, "[10", "[9"));
}

TEST(Pieces, ABarePairIsReadInTheOrderThatIsSound) {
  const auto hall = [](std::string_view box, std::string_view goal) {
    return "{" + kEmptyHall + R"(, "player": [1, 1], "boxes": [)" + std::string(box) +
           R"(], "goals": [)" + std::string(goal) + "]}";
  };
  EXPECT_EQ(first_board(hall("[3, 1]", "[5, 1]")), kHall);
  EXPECT_EQ(first_board(hall("[1, 3]", "[1, 5]")), kHall);

  const std::string square = R"({"map": ["#####", "#   #", "#   #", "#   #", "#####"],
                                 "player": [1, 2], "boxes": [[2, 2]], "goals": [[3, 2]]})";
  EXPECT_EQ(refusal_of(square).kind, ErrorKind::NeedsPairOrder);
  EXPECT_EQ(first_board(square, {.pairs = PairOrder::ColumnRow})[2], "#@$.#");
  EXPECT_EQ(first_board(square, {.pairs = PairOrder::RowColumn})[1], "# @ #");
  EXPECT_EQ(first_board("[" + square + "," + hall("[1, 3]", "[1, 5]") + "]")[1], "# @ #");
}

TEST(Pieces, FindingsPointAtTheirCoordinates) {
  const Pack pack = game_pack(kHallJson);
  EXPECT_THAT(written_at(pack, {1, 3}), StartsWith(R"({"x": 3, "y": 1})"));
  EXPECT_THAT(written_at(pack, {1, 6}), StartsWith(R"(#", "#######"])"));
}

TEST(Pieces, WhatCannotShareACellIsUnknown) {
  const auto stray_for = [](const std::string& boxes) {
    const Pack pack = game_pack(replaced(kHallJson, R"({"x": 3, "y": 1})", boxes));
    return pack.levels.at(0).source.strays.at(0).symbol;
  };
  EXPECT_EQ(stray_for(R"({"x": 3, "y": 0})"), "box in a wall");
  EXPECT_EQ(stray_for(R"({"x": 1, "y": 1})"), "player and box on one cell");
  EXPECT_EQ(stray_for(R"({"x": 3, "y": 1}, {"x": 3, "y": 1})"), "two boxes on one cell");
}

TEST(Pieces, WhatIsNotReadIsReported) {
  const auto with_key = [](const std::string& key, std::string_view legend = {}) {
    return game_pack("{" + key + ", " + kHallJson.substr(1), reading_with(legend));
  };
  const std::string gems = R"("gems": [{"x": 2, "y": 1}])";
  EXPECT_THAT(level_doubts(with_key(gems)), StartsWith("\"gems\" may bear on play"));
  EXPECT_EQ(with_key(gems, "wall=gems").levels[0].grid.rows()[1], "#@#$ .#");
  EXPECT_THAT(level_doubts(with_key(R"("crates": [{"x": 2.5, "y": 1}])")), HasSubstr("\"crates\""));
  EXPECT_THAT(doubts_of(with_key(R"("solution": "push the box along")")), HasSubstr("solution"));
  EXPECT_EQ(level_doubts(with_key(R"("par": 3, "tint": [9, 9, 9], "camera": {"x": 3, "y": 1},
                                  "boxSize": [2, 1], "tags": ["easy", "first", "short"])")),
            "");
  const std::string whole = R"({"grid": ["#######", "#@ $ .#", "#######"], )";
  EXPECT_THAT(level_doubts(game_pack(whole + gems + "}")), HasSubstr("\"gems\""));
  EXPECT_EQ(level_doubts(game_pack(whole + kHallPieces + "}")), "");
  EXPECT_THAT(level_doubts(game_pack(whole + R"("player": {"x": 2, "y": 1}})")),
              HasSubstr("agree"));
  EXPECT_THAT(doubts_of(game_pack("[" + kHallJson + ", {" + kHallPieces + "}]")),
              HasSubstr("no grid"));
}

TEST(Pieces, PlainBoardsOfTheSameFileAreKept) {
  const std::string plain = R"({"name": "Plain", "grid": ["#####", "#@$.#", "#####"]})";
  const Pack pack = game_pack(R"({"title": "All", "levels": [)" + plain + "," + kHallJson + "]}");
  EXPECT_EQ(pack.title, "All");
  EXPECT_EQ(titles_of(pack), (Rows{"Plain", ""}));
  EXPECT_EQ(pack.levels.at(1).grid.rows(), kHall);
}

TEST(Pieces, TitlesAuthorsAndSolutionsAreRead) {
  for (const std::string& board : {fmt::format("{}, {}", kEmptyHall, kHallPieces),
                                   std::string(R"("rows": ["#######", "#@ $ .#", "#######"])")}) {
    for (const std::string moves : {R"("solution": "rRR")", R"("best_solution": ["r", "R", "R"])",
                                    R"("solutions": [{"moves": ["right", "right", "right"]}])"}) {
      const Pack pack = game_pack(
          fmt::format(R"([{{"name": "H\u00e4ll", "creator": "Me", {}, {}}}])", board, moves));
      const Level& level = pack.levels.at(0);
      EXPECT_EQ(level.title + level.author, "HällMe");
      ASSERT_EQ(level.lists.size(), 1) << moves;
      EXPECT_TRUE(level.lists[0].is_solution());
      EXPECT_EQ(parse_moves(level.lists[0])->moves, moves_from("rrr")) << moves;
    }
  }
  const Pack keyed = game_pack(R"({"solution": [1, 1, 1], )" + kHallJson.substr(1),
                               {.directions = *MoveSpelling::parse("up=0,right=1,down=2,left=3")});
  EXPECT_EQ(parse_moves(keyed.levels.at(0).lists.at(0))->moves, moves_from("rrr"));
}

TEST(Pieces, LimitsHold) {
  const std::string deep = std::string(5000, '[') + std::string(5000, ']');
  EXPECT_EQ(refusal_of(R"({"junk": )" + deep + ", " + kHallJson.substr(1)).kind,
            ErrorKind::OverLimit);
  const Pack far = game_pack(replaced(kHallJson, R"("x": 3)", R"("x": 90000000)"));
  EXPECT_THAT(far.levels.at(0).source.over_limit, HasSubstr("wider"));
  EXPECT_THAT(refusal_of("[" + kHallJson + ", {").message, HasSubstr("never closed"));
}

TEST(Pieces, AnEditChangesOnlyCellsAndCoordinates) {
  const std::string text = R"({"music": "a.ogg", )" + kHallJson.substr(1);
  const Pack pack = game_pack(text);
  EXPECT_EQ(*with_board(pack, {"#######", "#@$  .#", "#######"}),
            replaced(text, R"("x": 3)", R"("x": 2)"));
  EXPECT_EQ(*with_board(pack, {"#######", "#@*$ .#", "#######"}),
            replaced(replaced(text, R"(3, "y": 1})", R"(3, "y": 1},{"x": 2, "y": 1})"),
                     R"(5, "y": 1})", R"(5, "y": 1},{"x": 2, "y": 1})"));
  EXPECT_EQ(*with_board(pack, {"#######", "#@ $ .#", "#  ####", "####"}),
            replaced(text, R"("#######"])", R"("#  ####", "####   "])"));
  EXPECT_EQ(with_board(pack, {"#######", "#@@$ .#", "#######"}).error().kind,
            ErrorKind::ExportOnly);
  EXPECT_EQ(rewrite_pack(pack, {pack.levels[0], pack.levels[0]}).error().kind,
            ErrorKind::ExportOnly);
}

TEST(Pieces, ATitleIsChangedInPlace) {
  const Pack pack = game_pack(R"({"name": "Old", )" + kHallJson.substr(1));
  std::vector<Level> levels = pack.levels;
  levels[0].title = R"(A "new" \)";
  EXPECT_EQ(rewrite_pack(pack, levels)->text, replaced(pack.text, "Old", R"(A \"new\" \\)"));
}

}  // namespace
}  // namespace sokoscope

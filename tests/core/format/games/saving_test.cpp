#include <gmock/gmock.h>

#include "core/edit/transform.h"
#include "core/format/formats.h"
#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"

namespace sokoscope {
namespace {

const Rows kWithRowAbove{"  ###", "### ###", "#@ $ .#", "#######"};
const Rows kWithRowBelow{"#######", "#@ $ .#", "### ###", "  ###"};
const Rows kWider{"########", "#@ $ . #", "########"};
constexpr std::string_view kPlainRows = R"("#######", "#@ $ .#", "#######")";

/// `code` with the rows of a corridor in the place of ROWS.
Pack code_with_rows(std::string_view code) { return game_pack(replaced(code, "ROWS", kPlainRows)); }

/// Empty where the board can be saved.
std::string why_not_saved(const Pack& pack, const Rows& board) {
  const Result<std::string> text = with_board(pack, board);
  return text ? "" : text.error().text();
}

Rows mirrored_board(const Pack& pack) {
  return transformed(pack.levels.at(0).grid, Transform::MirrorLeftRight).rows();
}

TEST(SavingGames, ALevelTakesANewName) {
  const Pack pack = game_pack(R"([{"id": 1, "name": "A", "map": ["#####", "#@$.#", "#####"]},
                                  {"id": 2, "name": "B", "map": ["#####", "#.$@#", "#####"]}])");
  std::vector<Level> levels = pack.levels;
  levels.at(1).title = "Hall";
  const Written renamed = *rewrite_pack(pack, levels);
  EXPECT_EQ(renamed.text, replaced(pack.text, "\"B\"", "\"Hall\""));
  EXPECT_THAT(renamed.losses, testing::IsEmpty());
  levels[1].author = "Ann";
  EXPECT_THAT(rewrite_pack(pack, levels)->losses,
              testing::ElementsAre(testing::HasSubstr("author of level 2")));
}

TEST(SavingGames, ABoardDoesNotOutgrowADeclaredSize) {
  for (const char* code :
       {"char map[3][8] = {ROWS};", "#define W 7\n#define H 3\nchar map[H][W + 1] = {ROWS};",
        R"({"map": [ROWS], "width": 7, "height": 3})", "struct level a = {7, 3, {ROWS}};"}) {
    const Pack pack = code_with_rows(code);
    EXPECT_THAT(why_not_saved(pack, kWithRowBelow), testing::HasSubstr("declared size")) << code;
    EXPECT_THAT(why_not_saved(pack, kWider), testing::HasSubstr("declared size")) << code;
  }
  for (const char* code : {"char map[9][9] = {ROWS};", R"({"id": 3, "par": 7, "map": [ROWS]})",
                           "const map = [ROWS];\nsetTimeout(start, 3);",
                           "const LEVEL_COUNT = 3;\nconst map = [ROWS];"}) {
    EXPECT_EQ(why_not_saved(code_with_rows(code), kWithRowBelow), "") << code;
    EXPECT_EQ(why_not_saved(code_with_rows(code), kWider), "") << code;
  }
  EXPECT_THAT(why_not_saved(game_pack("7 3\n#######\n#@ $ .#\n#######\n"), kWider),
              testing::HasSubstr("\"7 3\""));
}

TEST(SavingGames, ABoardGrowsIntoItsMargins) {
  const Pack pack =
      game_pack("int map[4][6] = {{0,0,0,0,0,0}, {0,1,1,1,1,1}, {0,1,2,3,4,1}, {0,1,1,1,1,1}};",
                reading_with(kExampleLegend));
  EXPECT_EQ(*with_board(pack, {" ###", "## ##", "#@$.#", "#####"}),
            "int map[4][6] = {{0,0,1,1,1,0}, {0,1,1,0,1,1}, {0,1,2,3,4,1}, {0,1,1,1,1,1}};");
}

TEST(SavingGames, ABoardDoesNotMoveUnderOtherThings) {
  for (const char* code :
       {R"({"map": [ROWS], "coins": [{"x": 2, "y": 1}]})", "map = [ROWS]\ncamera = (2, 1)",
        "m = ['#######', // roof\n '#@ $ .#',\n '#######']",
        R"({"map": ["#######", "#     #", "#######"], "player": {"x": 1, "y": 1},
            "boxes": [{"x": 3, "y": 1}], "goals": [{"x": 5, "y": 1}], "camera": {"x": 2, "y": 1}})"}) {
    const Pack pack = code_with_rows(code);
    EXPECT_NE(why_not_saved(pack, kWithRowAbove), "") << code;
    EXPECT_NE(why_not_saved(pack, mirrored_board(pack)), "") << code;
    EXPECT_EQ(why_not_saved(pack, {"#######", "#@  $.#", "#######"}), "") << code;
  }
  const Pack plain = code_with_rows("const map = [ROWS];\nconst steps = [[0, 1], [1, 0]];");
  EXPECT_EQ(why_not_saved(plain, kWithRowAbove), "");
  EXPECT_EQ(why_not_saved(plain, mirrored_board(plain)), "");
}

TEST(SavingGames, ASymbolIsWrittenOnlyIfTheGameIsKnownToReadIt) {
  const Rows placed{"#######", "#@ $*.#", "#######"};
  EXPECT_THAT(why_not_saved(code_with_rows("map = [ROWS]"), placed),
              testing::HasSubstr("box-on-goal=*"));
  EXPECT_EQ(why_not_saved(code_with_rows("map = [ROWS]\nplaced = '*'"), placed), "");
  const std::string grid = "XXXXXXX\nX@ o .X\nXXXXXXX\n";
  EXPECT_NE(why_not_saved(game_pack(grid, reading_with("wall=X,box=o")), placed), "");
  EXPECT_EQ(why_not_saved(game_pack(grid, reading_with("wall=X,box=o,box-on-goal=*")), placed), "");
  EXPECT_EQ(*with_board(game_pack("m = ['#######', '#p-b-.#', '#######']"),
                        {"#######", "# @ $.#", "#######"}),
            "m = ['#######', '#-p-b.#', '#######']");
}

TEST(SavingGames, NoValueTurnsIntoAnotherOfItsKind) {
  const ReadOptions options = reading_with("floor=0,wall=1,player=2,box=3,box=5,goal=4");
  const std::string cells = "1,1,1,1,1,1,1,1,\n1,2,3,0,5,0,4,1,\n1,0,0,0,0,0,4,1,\n1,1,1,1,1,1,1,1";
  for (const std::string& text :
       {replaced(cells, ",\n", "\n"), "m = [[" + replaced(cells, ",\n", "],[") + "]]",
        R"({"width": 8, "height": 4, "tilewidth": 8, "tileheight": 8,
            "layers": [{"width": 8, "height": 4, "data": [)" +
            cells + "]}]}"}) {
    const std::string with_floor = replaced(text, "0", "6");  // Tiled has no tile 0
    const Pack pack = game_pack(with_floor, reading_with("floor=6," + options.legend.text()));
    EXPECT_THAT(why_not_saved(pack, mirrored_board(pack)), testing::HasSubstr("both read as box"));
    const std::string first = why_not_saved(pack, {"########", "#@ $$ .#", "#     .#", "########"});
    const std::string second =
        why_not_saved(pack, {"########", "#@$  $.#", "#     .#", "########"});
    EXPECT_EQ(first, "") << text;
    EXPECT_THAT(second, testing::HasSubstr(R"("5" and "3")")) << text;
  }
  const Pack second_sort = game_pack("111111\n125041\n111111\n", options);
  EXPECT_EQ(*with_board(second_sort, mirrored_board(second_sort)), "111111\n140521\n111111\n");
}

TEST(SavingGames, AnEditNeitherRestsOnAGuessNorCoversWhatIsNotModelled) {
  Pack pack = code_with_rows("map = [ROWS]");
  const Rows pushed{"#######", "#@  $.#", "#######"};
  pack.levels.at(0).source.doubts = {{.message = "a door", .cells = {{1, 2}}}};
  EXPECT_EQ(why_not_saved(pack, pushed), "");
  for (const Rows& board :
       {kWithRowAbove, mirrored_board(pack), Rows{"#######", "#@$  .#", "#######"}}) {
    EXPECT_THAT(why_not_saved(pack, board), testing::HasSubstr("a door"));
  }
  EXPECT_THAT(write_levels(pack, kSokFormat)->losses,
              testing::ElementsAre(testing::HasSubstr("a door")));
  pack.levels[0].source.doubts[0].kind = Doubt::Kind::Guess;
  EXPECT_THAT(why_not_saved(pack, pushed), testing::HasSubstr("guess"));
  const Pack numbers =
      game_pack("1111111\n1203041\n1111111\n",
                reading_with("floor=0,wall=1,player=2,box=3,goal=4,box-on-goal?=5"));
  EXPECT_EQ(why_not_saved(numbers, pushed), "");
  EXPECT_THAT(why_not_saved(numbers, {"#######", "#@ $*.#", "#######"}),
              testing::HasSubstr("guess"));
}

}  // namespace
}  // namespace sokoscope

#include "tests/support/boards.h"

#include <gmock/gmock.h>

#include "core/format/array/arrays.h"
#include "core/format/formats.h"
#include "core/format/write.h"
#include "core/text/strings.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Level only_level(const std::string& text, std::string_view legend = {}) {
  const Pack pack = pack_from(text, legend);
  EXPECT_EQ(pack.levels.size(), 1U) << text;
  return pack.levels.empty() ? Level() : pack.levels[0];
}

TEST(TextBoards, ReadsEverySpellingOfARow) {
  for (const char* text :
       {"#######\n#p-b_.#\n#######", "  #######  \r  #@ $ .#\t\r  #######\r\x1a",
        "\t#######\n\t#@\u00a0$\u00a0.#\n\t#######\n", "7#|#@-$-.#|7#|\n", "7#\n#@ $ .#\n7#\n",
        "#2(3#)|#@-$-.#\n7#\n", "--#######_\n--#@-$-.#_\n--#######_\n",
        "-----\n#######\n#@ $ .#\n#######\n____\n",
        "#,#,#,#,#,#,#\n#,@, ,$,,.,#\n#,#,#,#,#,#,#\n"}) {
    EXPECT_EQ(only_level(text).grid, grid_from(kCorridor)) << text;
  }
}

TEST(TextBoards, KeepsRowsWithoutAWall) {
  EXPECT_THAT(only_level(" *\n#####\n#@$.#\n#####\n_\n###\n").grid.rows(),
              ElementsAre(" *", "#####", "#@$.#", "#####", "", "###"));
  EXPECT_THAT(only_level("+\n$\n*\n").grid.rows(), ElementsAre("+", "$", "*"));
}

TEST(TextBoards, KeepsAMarginOnlyWhereThePlayerCanWalk) {
  EXPECT_THAT(only_level("-----\n-@$.-\n-----\n").grid.rows(), ElementsAre("", " @$.", ""));
  EXPECT_EQ(only_level("-####--\n-#@$.--\n-####--\n").grid.width(), 6);
  EXPECT_EQ(only_level("-#####-\n-#@$.#-\n-#####-\n").grid.width(), 5);
}

TEST(TextBoards, AMistypedRowStaysInItsBoard) {
  struct Case {
    const char* text;
    Place place;
    const char* symbol;
  };
  for (const Case& each : {Case{"#####\n#@x.#\n#####\n", {2, 3}, "x"},
                           {"##é##\n#@$.#\n#####\n", {1, 3}, "é"},
                           {"#####\n#@2.#\n#####\n", {2, 3}, "2"},
                           {"#####\n#@|.#\n#####\n", {2, 3}, "|"},
                           {"#####\n#@$.#\n###(#\n", {3, 4}, "("},
                           {"#####\n#x@y#\n#$z.#\n#####\n", {2, 2}, "x"},
                           {"#####\n#@\t\t\t$.#\n#####\n", {2, 3}, "\t"},
                           {"#####\n\t#@$.#\n#####\n", {2, 1}, "\t"},
                           {"7#|#@-x-.#|7#\n", {1, 7}, "x"}}) {
    const LevelSource source = only_level(each.text).source;
    ASSERT_FALSE(source.strays.empty()) << each.text;
    EXPECT_EQ(source.strays[0].symbol, each.symbol) << each.text;
    EXPECT_EQ(source.place_of(source.strays[0].cell), each.place) << each.text;
  }
}

TEST(TextBoards, ADigitIsACountWhereOnlyTheExpansionFits) {
  EXPECT_EQ(only_level("######\n#4 #\n# $$ #\n#@.. #\n######\n").grid, grid_from(kRoom));
}

TEST(TextBoards, TitlesThatTouchABoardAreNotRows) {
  for (const std::string title :
       {"1", "~", "#01", "++", "B", "3-1", "LL4", "4x4 (01)", "10.", "#2.", "#1#"}) {
    const Level above = only_level(std::string(title).append("\n").append(kCorridor));
    EXPECT_EQ(above.grid, grid_from(kCorridor)) << title;
    EXPECT_EQ(above.title, title);
    EXPECT_EQ(only_level(kCorridor + title).grid, grid_from(kCorridor)) << title;
  }
}

TEST(TextBoards, WholeBoardsOnALineNeedNoBlankLineBetweenThem) {
  EXPECT_THAT(grids_of(pack_from("7#|#@-$-.#|7#\n6#|#4-#|#-2$-#|#@2.-#|6#\n")),
              ElementsAre(grid_from(kCorridor), grid_from(kRoom)));
}

TEST(TextBoards, ATitleBetweenTwoBoardsJoinsNeither) {
  const Pack pack = pack_from(kRoom + "#02\n" + kCorridor);
  EXPECT_THAT(grids_of(pack), ElementsAre(grid_from(kRoom), grid_from(kCorridor)));
  EXPECT_TRUE(pack.unread.empty());
}

TEST(TextBoards, PlacesAreThoseOfTheFile) {
  const auto place_of_box = [](const std::string& text) {
    const Level level = only_level(text);
    return level.source.place_of(level.grid.find(kBox).at(0));
  };
  EXPECT_EQ(place_of_box("; é\r\n\r\n  #####\r\n  #@$.#\r\n  #####"), (Place{4, 5}));
  EXPECT_EQ(place_of_box("\t######\n\t#@\u00a0$.#\n\t######"), (Place{2, 5}));
  EXPECT_EQ(place_of_box("\n15#|#@10-$.#|15#"), (Place{2, 10}));
}

TEST(TextBoards, TheSideLimitIsExactAndHidesNoOtherLevel) {
  const auto wide = [](int width) {
    return "  " + std::string(width, '#') + "\n  #@$.#\n  #####\n";
  };
  const auto tall = [](int height) {
    std::string text;
    for (int row = 0; row < height; ++row) text += "###\n";
    return text;
  };
  EXPECT_EQ(only_level(wide(1000)).grid.width(), 1000);
  EXPECT_EQ(only_level(tall(1000)).grid.height(), 1000);
  for (const std::string& board :
       {wide(1001), wide(9000), tall(1001), tall(9000), std::string("99999999999#|#|#\n"),
        std::string("9999(9999(#|))\n")}) {
    const Pack pack = pack_from(std::string(board).append("\n").append(kRoom));
    ASSERT_EQ(pack.levels.size(), 2U);
    EXPECT_THAT(pack.levels[0].source.over_limit, HasSubstr("1,000"));
    EXPECT_EQ(pack.levels[1].grid, grid_from(kRoom));
  }
}

TEST(Legends, ReadsNumberGridsAsGamesAndSpreadsheetsKeepThem) {
  for (const char* text :
       {"1111111\n1203041\n1111111\n", "7 3\n1111111\n1203041\n1111111\n",
        "12\n1 1 1 1 1 1 1\n1 2 0 3 0 4 1\n1 1 1 1 1 1 1\n",
        "1,1,1,1,1,1,1,,\n1,2,0,3,0,4,1,,\n1,1,1,1,1,1,1,,\n,,,,,,,,\n",
        "1;1;1;1;1;1;1\n1;2;0;3;0;4;1\n1;1;1;1;1;1;1\n",
        "1\t1\t1\t1\t1\t1\t1\n1\t2\t0\t3\t0\t4\t1\n1\t1\t1\t1\t1\t1\t1\n",
        "\"1\",1,1,1,1,1,1\n01,2.0,0,3,0,4,1\n1,1,1,1,1,1,1\n",
        "{1,1,1,1,1,1,1},\n{1,2,0,3,0,4,1},\n{1,1,1,1,1,1,1},\n",
        "int map[] = {1,1,1,1,1,1,1,\n 1,2,0,3,0,4,0x1, // here\n 1,1,1,1,1,1,1};",
        R"(["1111111", "1203041", "1111111"])"}) {
    EXPECT_EQ(only_level(text, kExampleLegend).grid, grid_from(kCorridor)) << text;
    const Result<Pack> without = read_pack(text);
    ASSERT_FALSE(without) << text;
    EXPECT_EQ(without.error().kind, ErrorKind::NeedsLegend);
  }
}

TEST(Legends, CellsThatAreLeftOutKeepTheirSymbols) {
  EXPECT_EQ(only_level("XXXXXXX\nX@ o .X\nXXXXXXX", "wall=X,box=o").grid, grid_from(kCorridor));
  EXPECT_EQ(only_level("███████\n█☺.$.x█\n███████", "wall=█,player=☺,floor=.,goal=x").grid,
            grid_from(kCorridor));
  EXPECT_EQ(only_level("7#|#@-$-.#|7#", kExampleLegend).grid, grid_from(kCorridor));
}

TEST(Legends, SpacesBetweenWholeWallsAreFloorThoughFloorHasAValueToo) {
  const char* legend = "wall=W,player=S,box=C,goal=D,floor=Y";
  for (const char* text : {"WWWWWWW\nW  W  W\nW S C W\nW Y D W\nWWWWWWW\n",
                           R"(["WWWWWWW", "W  W  W", "W S C W", "W Y D W", "WWWWWWW"])"}) {
    const Pack pack = pack_from(text, legend);
    ASSERT_EQ(pack.levels.size(), 1U) << text;
    EXPECT_THAT(pack.levels[0].grid.rows(),
                ElementsAre("#######", "#  #  #", "# @ $ #", "#   . #", "#######"));
    std::vector<Level> edited = pack.levels;
    edited[0].grid[{1, 1}] = kWall;
    EXPECT_EQ(rewrite_pack(pack, edited)->text, replaced(text, "W  W  W", "WW W  W"));
  }
  EXPECT_EQ(only_level("W W W W W W W\nW S Y C Y D W\nW W W W W W W", legend).grid,
            grid_from(kCorridor));
}

TEST(Legends, AValueThatIsLeftOutIsAStrayWithItsPlace) {
  const LevelSource source =
      only_level("1, 1, 1, 1\n1, 2, 99, 1\n1, 1, 1, 1", kExampleLegend).source;
  ASSERT_EQ(source.strays.size(), 1U);
  EXPECT_EQ(source.strays[0].symbol, "99");
  EXPECT_EQ(source.place_of({1, 2}), (Place{2, 7}));
  EXPECT_EQ(source.place_of({1, 3}), (Place{2, 11}));
}

TEST(Legends, AWordAmongNumbersIsAStrayAndCostsNoRow) {
  for (const char* text :
       {"n/a,1,1,1,1\n1,2,3,4,1\n1,1,1,1,1", "[[null,1,1,1,1],[1,2,3,4,1],[1,1,1,1,1]]",
        R"([["n/a",1,1,1,1],[1,2,3,4,1],[1,1,1,1,1]])"}) {
    EXPECT_THAT(only_level(text, kExampleLegend).grid.rows(),
                ElementsAre("?####", "#@$.#", "#####"))
        << text;
  }
  EXPECT_EQ(only_level("A\n,,,,\n```csv\n1,1,1\n1,2,1\n1,1,1\n```", kExampleLegend).title, "A");
}

TEST(Legends, NamesWhatIsWrongWithOne) {
  EXPECT_THAT(Legend::parse("wal=1").error().message, HasSubstr("\"wal\""));
  EXPECT_THAT(Legend::parse("wall=1,box=1").error().message, HasSubstr("twice"));
  EXPECT_THAT(Legend::parse("wall=1 box=2").error().message, HasSubstr("comma"));
  EXPECT_FALSE(Legend::parse("wall"));
  EXPECT_EQ(Legend::parse(kExampleLegend)->text(), kExampleLegend);
}

TEST(SourceBoards, ReadsArraysAmidOtherCode) {
  for (const char* text :
       {"###########\n#         #\n###########\nL = [  # it's this\n'#######',\n'#@ $ "
        ".#',\n'#######']\n",
        R"(dirs = {{0,1},{1,0},{0,-1}}; m = {"#######", /* } */ "#@ $ .#", "#######"};)",
        "char* m = \"#######\\n\"\n \"#@ $ .#\\n\"\n \"#######\\n\";",
        "auto m = R\"(#######\n#@ $ .#\n#######)\";",
        "m = [list('#######'), list('#@ $ .#'), list('#######')]",
        "var m = new[] { \"#######\".ToCharArray(), \"#@ $ .#\".ToCharArray(), "
        "\"#######\".ToCharArray() };",
        "m = new char[][] { new char[] {'#','#','#','#','#','#','#'}, new char[] {'#','@',' "
        "','$',' ','.','#'},"
        " new char[] {'#','#','#','#','#','#','#'} };"}) {
    EXPECT_EQ(only_level(text).grid, grid_from(kCorridor)) << text;
    EXPECT_EQ(pack_from(text).format->read, kSourceFormat.read) << text;
  }
}

TEST(SourceBoards, ALevelThatIsCutToPiecesIsDoubted) {
  const Pack pack = pack_from("a = {L\"#####\", L\"#@$.#\", L\"#####\"};\nb = ['#####', '#@$.#']");
  EXPECT_EQ(pack.levels.size(), 1U);
  EXPECT_EQ(pack.unread.at(0).place, (Place{2, 7}));
}

TEST(SourceBoards, NamesCanBeValuesAndPlacesAreThoseOfTheCode) {
  const Level level = only_level("m = {{T::W,T::W,T::W},\n  {T::W, T::P,T::W},{T::W,T::W,T::W}};",
                                 "wall=T::W,player=T::P");
  EXPECT_THAT(level.grid.rows(), ElementsAre("###", "#@#", "###"));
  EXPECT_EQ(level.source.place_of({1, 1}), (Place{2, 10}));
}

TEST(SlcBoards, PlacesCountEntitiesAsWritten) {
  const Level level = only_level(
      "<SokobanLevels><LevelCollection><Level Id=\"é &amp; b\" Copyright='Me'>\r\n"
      "<L>#####</L><L>&#35;@$.#</L>\r\n <L> "
      "</L><L><![CDATA[#####]]></L></Level></LevelCollection></SokobanLevels>");
  EXPECT_THAT(level.grid.rows(), ElementsAre("#####", "#@$.#", "", "#####"));
  EXPECT_EQ(level.title, "é & b");
  EXPECT_EQ(level.author, "Me");
  EXPECT_EQ(level.source.place_of({1, 2}), (Place{2, 22}));
}

TEST(SlcBoards, NoEntityOfADtdIsExpanded) {
  EXPECT_EQ(
      only_level(
          "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY e 'expanded'>]><SokobanLevels>"
          "<LevelCollection><Level Id='&e;'><L>#</L></Level></LevelCollection></SokobanLevels>")
          .title,
      "&e;");
}

TEST(SlcBoards, BrokenXmlIsRefusedWithItsPlace) {
  const Error error = read_pack("<?xml version='1.0'?>\n<a>\n</b>").error();
  EXPECT_THAT(error.message, HasSubstr("XML"));
  EXPECT_EQ(error.place.line, 3);
}

TEST(NoBoards, SaysWhatTheTextHoldsInstead) {
  const auto why = [](const char* text) { return pack_from(text).why_empty.message; };
  EXPECT_THAT(why(" \n"), HasSubstr("empty"));
  EXPECT_THAT(why("####### #@ $ .# #######"), HasSubstr("line breaks"));
  EXPECT_THAT(why("#####\n#@$.#\n"), HasSubstr("three rows"));
  EXPECT_THAT(why("XXXXX\nXAoxX\nXXXXX\n"), HasSubstr("usual symbols"));
  EXPECT_THAT(why("; by me\nrRR\n"), HasSubstr("only moves"));
  EXPECT_THAT(why("Some words"), HasSubstr("no board"));
}

}  // namespace
}  // namespace sokoscope

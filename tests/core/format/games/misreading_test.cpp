#include <gmock/gmock.h>

#include "core/legend/inference.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kHallRows = R"(["#######", "#@ $-.#", "#######"])";
const std::string kHallCode = "const level = " + kHallRows + ";\n";
const std::string kHallText = "#######\n#@ $ .#\n#######\n";

Pack pack_named(const std::string& name, const std::string& text, std::string_view legend = {}) {
  return *read_pack(text, {legend.empty() ? Legend() : *Legend::parse(legend), name});
}

std::vector<int> doubts_by_level(const Pack& pack) {
  std::vector<int> counts;
  counts.reserve(pack.levels.size());
  for (const Level& level : pack.levels) counts.push_back(level.source.doubts.size());
  return counts;
}

std::ptrdiff_t unread_boards(const Pack& pack) {
  return std::ranges::count(pack.unread, ErrorKind::UnreadBoard, &Error::kind);
}

TEST(Misreading, ABoardInOtherValuesBesideALevelIsReported) {
  const auto unread_beside = [](const std::string& table) {
    return unread_boards(pack_named("a.js", kHallCode + "const other = " + table + ";"));
  };
  EXPECT_EQ(unread_beside("[[1,1,1,1,1],[1,3,2,4,1],[1,1,1,1,1]]"), 1);
  EXPECT_EQ(unread_beside(R"(["11111","13241","11111"])"), 1);
  EXPECT_EQ(unread_beside("[[1,2,3],[4,5,6],[7,8,9]]"), 0);
  EXPECT_EQ(unread_beside("[[0,0,0,0,0],[0,3,2,4,0],[0,0,0,0,0]]"), 0);
}

TEST(Misreading, ALevelWithoutItsBoardIsReportedOnce) {
  for (const char* grid : {"[]", "null", "\"\"", "[[1,1,1,1,1],[1,3,2,4,1],[1,1,1,1,1]]"}) {
    const std::string text = R"([{"grid": )" + kHallRows + R"(}, {"grid": )" + grid + "}]";
    EXPECT_EQ(unread_boards(pack_named("a.json", text)), 1) << grid;
  }
}

TEST(Misreading, ABoardWithAComputedRowIsReportedAndNotJudged) {
  for (const char* top : {R"("#"*7)", R"(7 * "#")", R"("#".repeat(7))", R"("#" + "######")"}) {
    const Pack pack =
        pack_named("a.py", "L = [" + kHallRows + ", [" + top + R"(, "#$@  .#", "#######"]])");
    EXPECT_EQ(pack.levels.size(), 1U) << top;
    EXPECT_GE(unread_boards(pack), 1) << top;
  }
  const Pack pack = pack_named("a.py", "print(\"#\" * 40)\nL = " + kHallRows + "\nn = a[0] * 2\n");
  EXPECT_EQ(pack.levels.size(), 1U);
  EXPECT_THAT(pack.unread, IsEmpty());
}

TEST(Misreading, AUsualSymbolThatTheCodeCallsSomethingElseIsADoubt) {
  for (const std::string code : {"#define HOLE '-'\n", "const WALL = '-';\n",
                                 "const legend = {'#': 'wall', '-': 'spikes'};\n"}) {
    const Pack pack = pack_named("a.c", code + kHallCode);
    ASSERT_THAT(doubts_by_level(pack), ElementsAre(1)) << code;
    EXPECT_THAT(pack.levels[0].source.doubts[0].cells, ElementsAre(Cell{1, 4}));
    EXPECT_THAT(doubts_by_level(pack_named("a.c", code + kHallCode, "floor=-")), ElementsAre(0));
  }
  EXPECT_THAT(doubts_by_level(pack_named("a.js", "const GOAL = '$', BOX = '.';\n" + kHallCode)),
              ElementsAre(2));
  for (const std::string code :
       {"const BOMB = '*';\n", "const ZOOM_KEY = '-';\n", "let underPlayer = '.';\n",
        "switch (c) { case '$': floor.add(c); }\n", "const BOX = '$', GOAL = '.';\n"}) {
    EXPECT_THAT(doubts_by_level(pack_named("a.js", code + kHallCode)), ElementsAre(0)) << code;
  }
}

TEST(Misreading, AnEnumOrACommentThatListsTheTilesOverrulesTheSum) {
  const auto entry_for_seven = [](const std::string& code) {
    LegendInference inference;
    inference.add(code +
                      "\nm = [[1,1,1,1,1,1,1],[1,2,0,0,0,7,1],[1,0,3,0,3,0,1],[1,4,0,0,0,4,1],"
                      "[1,1,1,1,1,1,1]];",
                  {});
    const Legend legend = inference.legends().at(0);
    return *std::ranges::find(legend.entries(), "7", &Legend::Entry::value);
  };
  for (const char* code : {"enum T {Floor, Wall, Player, Box, Goal, Key, Door, Coin};",
                           "enum T {Floor, Wall, Player, Box, Goal, Quux = 7};",
                           "// 0 floor, 1 wall, 2 player, 3 box, 4 goal, 7 coin",
                           "// wall = 1\n// box = 3\n// coin = 7"}) {
    EXPECT_TRUE(entry_for_seven(code).is_guess()) << code;
  }
  EXPECT_EQ(entry_for_seven("enum Sound {Step = 6, Door};").source, Legend::Source::Sum);
  EXPECT_EQ(entry_for_seven("// 7 doors to go").source, Legend::Source::Sum);
}

TEST(Misreading, ThingsAndRulesInOtherShapesAreDoubts) {
  const auto doubts_with = [](const std::string& keys) {
    return doubts_by_level(pack_named("a.json", R"({"grid": )" + kHallRows + ", " + keys + "}"));
  };
  for (const char* keys :
       {R"("special": {"4,1": "hole"})", R"("things": [{"gx": 4, "gy": 1}])",
        R"("things": [{"type": "spike", "at": 11}])", R"("limits": {"moves": 2})",
        R"("over": ["       ", "    D  ", "       "])", R"("mode": "pull")",
        R"("movesAllowed": 2)"}) {
    EXPECT_THAT(doubts_with(keys), ElementsAre(1)) << keys;
  }
  for (const char* keys : {R"("requires": [1, 2])", R"("mode": "classic")", R"("theme": "ice")",
                           R"("best": {"moves": 3})"}) {
    EXPECT_THAT(doubts_with(keys), ElementsAre(0)) << keys;
  }
}

TEST(Misreading, ALimitInCodeIsADoubtAndABufferIsNot) {
  const auto doubts_with = [](const std::string& code) {
    return doubts_by_level(pack_named("a.c", kHallCode + code));
  };
  EXPECT_THAT(doubts_with("const int MAX_MOVES = 2;"), ElementsAre(1));
  EXPECT_THAT(doubts_with("#define MAX_MOVES 2\n"), ElementsAre(1));
  EXPECT_THAT(doubts_with("#define MAX_MOVES 4096\n"), ElementsAre(0));
  EXPECT_THAT(doubts_with("const int MAX_UNDO_STEPS = 50;"), ElementsAre(0));
}

TEST(Misreading, ASettingInATextPackIsADoubtOfItsOwnLevel) {
  const std::string text =
      kHallText + "Title: a\nBoxorder: 1\n\n" + kHallText +
      "Title: b\nIce: a cold one\nMoves: 3\nComment:\nHoles: 2\nComment-End:\n";
  EXPECT_THAT(doubts_by_level(pack_named("a.sok", text)), ElementsAre(1, 0));
  EXPECT_THAT(doubts_by_level(pack_named("a.sok", text, "floor=Boxorder")), ElementsAre(0, 0));

  const std::string map = "    map: |\n      #######\n      #@ $ .#\n      #######\n";
  const std::string yaml = "levels:\n  - name: a\n    max_moves: 2\n" + map + "  - name: b\n" +
                           map + "  - name: c\n    holes:\n      - [4, 1]\n" + map;
  EXPECT_THAT(doubts_by_level(pack_named("a.yaml", yaml)), ElementsAre(1, 0, 1));
}

TEST(Misreading, AThingOrALimitInSlcIsADoubt) {
  const Pack pack = pack_named(
      "a.slc",
      R"(<SokobanLevels><LevelCollection><Level Id="a" MaxMoves="2" Par="3"><L>#####</L>)"
      R"(<L>#@$.#</L><L>#####</L><Door x="4" y="1"/></Level></LevelCollection></SokobanLevels>)");
  ASSERT_THAT(doubts_by_level(pack), ElementsAre(2));
  EXPECT_THAT(pack.levels[0].source.doubts[0].message, HasSubstr("Door"));
}

}  // namespace
}  // namespace sokoscope

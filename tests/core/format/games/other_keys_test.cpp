#include <gmock/gmock.h>

#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> doubts_in_first(const std::string& text, std::string_view legend = {}) {
  std::vector<std::string> messages;
  const Pack pack = pack_from(text, legend);
  for (const Doubt& doubt : pack.levels.at(0).source.doubts) messages.push_back(doubt.message);
  return messages;
}

const std::string kWholeGrid = R"({"grid": ["#######", "#@$  .#", "#######"], )";
const std::string kGridAndPieces =
    R"({"grid": ["#######", "#     #", "#######"], "player": {"x": 1, "y": 1},)"
    R"( "boxes": [{"x": 2, "y": 1}], "goals": [{"x": 5, "y": 1}], )";

TEST(OtherKeys, AThingOrARuleBesideTheBoardIsADoubtUntilItIsNamed) {
  for (const std::string& level : {kWholeGrid, kGridAndPieces}) {
    for (const auto& [key, rest] : std::vector<std::pair<std::string, std::string>>{
             {"door", R"({"x": 4, "y": 1})"},
             {"Zauberfeld", "[4, 1]"},
             {"coins", R"([{"x": 3, "y": 1}, {"x": 4, "y": 1}])"},
             {"links", R"([{"from": [3, 1], "to": [4, 1]}])"},
             {"maxMoves", "2"},
             {"gravity", "true"},
             {"rules", R"(["chains"])"}}) {
      std::string text = level;
      text.append("\"").append(key).append("\": ").append(rest).append("}");
      EXPECT_THAT(doubts_in_first(text), ElementsAre(HasSubstr(key))) << text;
      EXPECT_THAT(doubts_in_first(text, "floor=" + key), IsEmpty()) << text;
    }
  }
}

TEST(OtherKeys, WhatCannotBearOnPlayIsLeftAlone) {
  for (const std::string& level : {kWholeGrid, kGridAndPieces}) {
    EXPECT_THAT(doubts_in_first(level + R"("id": 3, "key": "one", "locked": true, "par": 3,
        "camera": {"x": 3, "y": 1}, "size": [7, 3], "doors": [], "gravity": false})"),
                IsEmpty());
  }
  EXPECT_THAT(doubts_in_first(kWholeGrid + R"("init": {"x": 1, "y": 1}})"), IsEmpty());
  EXPECT_THAT(doubts_in_first("const keys = {up: [0, -1], down: [0, 1]}; let gravity = 9;\n"
                              "const level = ['#######', '#@$  .#', '#######'];"),
              IsEmpty());
}

TEST(OtherKeys, ARuleAboveTheLevelsHoldsForAllAndAThingForItsOwn) {
  const std::string levels = "[" + kWholeGrid + R"("id": 1},)" + kWholeGrid + R"("door": [4, 1]}])";
  const Pack plain = pack_from(levels);
  EXPECT_THAT(plain.levels.at(0).source.doubts, IsEmpty());
  EXPECT_EQ(plain.levels.at(1).source.doubts.size(), 1U);
  EXPECT_THAT(doubts_in_first(R"({"settings": {"canPull": true}, "levels": )" + levels + "}"),
              ElementsAre(HasSubstr("canPull")));
}

TEST(OtherKeys, BoxesThatDifferDoNotCountAlike) {
  const auto with = [](const std::string& first, const std::string& second) {
    return R"({"grid": ["#######", "#. @ .#", "#######"], "boxes": [{"x": 2, "y": 1, )" + first +
           R"(}, {"x": 4, "y": 1, )" + second + "}]}";
  };
  EXPECT_THAT(doubts_in_first(with(R"("color": "red")", R"("color": "blue")")),
              ElementsAre(HasSubstr("color")));
  EXPECT_THAT(doubts_in_first(with(R"("id": 1)", R"("id": 2)")), IsEmpty());
}

TEST(OtherKeys, APlainBoardKeepsItsOwnDoubtsBesideALevelOfPieces) {
  const std::string plain =
      "char* b[] = {\n\"#######\",\n#if HARD\n\"#     #\",\n#endif\n\"#@ $ .#\",\n\"#######\"};\n";
  const Result<Pack> pack = read_pack("auto a = " + kGridAndPieces + R"("id": 1};)" + "\n" + plain,
                                      {.file_name = "a.cpp"});
  ASSERT_EQ(pack->levels.size(), 2U);
  EXPECT_EQ(pack->levels[1].source.doubts.size(), 1U);
}

TEST(PairOrders, OneTypoSettlesNoOrder) {
  const std::string grid =
      R"({"grid": ["#####", "#   #", "##  #", "#   #", "##  #", "#  ##", "#####"],)";
  EXPECT_THAT(doubts_in_first(grid + R"("boxes": [[1, 2]], "goals": [[1, 1]], "player": [3, 3]})"),
              ElementsAre(HasSubstr("order of the pairs is a guess")));
  EXPECT_THAT(doubts_in_first(grid + R"("boxes": [[4, 2]], "goals": [[5, 2]], "player": [3, 3]})"),
              IsEmpty());
}

}  // namespace
}  // namespace sokoscope

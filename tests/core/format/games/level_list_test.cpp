#include <gmock/gmock.h>

#include <random>

#include "core/format/formats.h"
#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

/// `code` with the rows of three boards in the places of AAA, BBB and CCC.
std::string with_three_boards(std::string_view code) {
  return replaced(replaced(replaced(code, "AAA", R"("#####", "#@$.#", "#####")"), "BBB",
                           R"("#####", "#.$@#", "#####")"),
                  "CCC", R"("######", "#@$ .#", "######")");
}

Pack listed_pack(std::string_view code, const std::string& name = "levels.js") {
  return game_pack(with_three_boards(code), {.file_name = name});
}

/// The text with the pack's levels in that order, or why it cannot be had.
std::string in_order(const Pack& pack, const std::vector<int>& order) {
  std::vector<Level> levels;
  levels.reserve(order.size());
  for (const int index : order) levels.push_back(pack.levels.at(index));
  const Result<Written> written = rewrite_pack(pack, levels);
  if (!written) return written.error().text();
  return written->losses.empty() ? written->text : written->losses[0];
}

TEST(LevelList, KeysAndCommentsGoAlong) {
  const Pack pack = listed_pack(
      "const levels = [\n  // easy\n  {id: 7, par: 1, map: [AAA]}, // first\n"
      "  {id: 8, par: 9, map: [BBB]}\n];\n");
  EXPECT_EQ(in_order(pack, {1, 0}),
            with_three_boards("const levels = [\n  {id: 8, par: 9, map: [BBB]},\n  // easy\n"
                              "  {id: 7, par: 1, map: [AAA]} // first\n];\n"));
  EXPECT_EQ(in_order(pack, {1, 1}),
            with_three_boards("const levels = [\n  {id: 8, par: 9, map: [BBB]},\n"
                              "  {id: 9, par: 9, map: [BBB]}\n];\n"));
}

TEST(LevelList, NumbersOfPlacesStay) {
  EXPECT_EQ(in_order(listed_pack(R"({"l09": [AAA], "l10": [BBB]})", "a.json"), {1, 0, 0}),
            with_three_boards(R"({"l09": [BBB], "l10": [AAA], "l11": [AAA]})"));
  EXPECT_EQ(in_order(listed_pack("x = [{number: 1, m: [AAA]}, {number: 2, m: [BBB]}]"), {1}),
            with_three_boards("x = [{number: 1, m: [BBB]}]"));
}

TEST(LevelList, ANewLevelHasItsOwnBoardSizeAndTitleAndNoSolution) {
  const Pack pack = listed_pack(
      R"({"count": 1, "levels": [{"name": "A", "width": 5, "rows": [AAA], "solution": "R"}]})",
      "a.json");
  std::vector<Level> levels = pack.levels;
  levels.push_back({.grid = listed_pack("[CCC]").levels.at(0).grid, .title = "New"});
  const Result<Written> written = rewrite_pack(pack, levels);
  ASSERT_TRUE(written) << written.error().text();
  EXPECT_EQ(
      written->text,
      with_three_boards(
          R"({"count": 2, "levels": [{"name": "A", "width": 5, "rows": [AAA], )"
          R"("solution": "R"},{"name": "New", "width": 6, "rows": [CCC], "solution": ""}]})"));
  EXPECT_THAT(written->losses, testing::IsEmpty());
}

TEST(LevelList, CountsAndListsByLevelAreKeptInStep) {
  const Pack pack = listed_pack(
      "#define NUM_LEVELS 2\nint dx[2] = {1, -1};\nint par[2] = {10, 20};\nint last_level = 1;\n"
      "const char* maps[NUM_LEVELS][3] = {{AAA}, {BBB}};\n",
      "a.c");
  EXPECT_EQ(in_order(pack, {1, 0, 1}),
            with_three_boards(
                "#define NUM_LEVELS 3\nint dx[2] = {1, -1};\nint par[3] = {20, 10, 20};\n"
                "int last_level = 2;\nconst char* maps[NUM_LEVELS][3] = {{BBB}, {AAA}, {BBB}};\n"));
  EXPECT_THAT(in_order(listed_pack("const MAPS: [[&str; 3]; 2] = [[AAA], [BBB]];", "a.rs"), {0}),
              HasSubstr("[[&str; 3]; 1]"));
  EXPECT_THAT(in_order(listed_pack("var m = new string[2, 3] {{AAA}, {BBB}};", "a.cs"), {0}),
              HasSubstr("new string[1, 3]"));
}

TEST(LevelList, WhatWouldGoStaleIsRefused) {
  const std::string list = "const levels = [[AAA], [BBB], [CCC]];\n";
  const auto why = [](const std::string& code, const std::string& name = "a.js") {
    return in_order(listed_pack(code, name), {0, 2});
  };
  EXPECT_THAT(why(list + "const bonus = [5, 6, 7];"), HasSubstr("2:15: \"bonus\" has as many"));
  EXPECT_THAT(why(list + "const mapSize = [5, 6, 7];"), HasSubstr("\"mapSize\" has as many"));
  EXPECT_THAT(why(list + "if (level >= 3) win();"), HasSubstr("this 3 looks like"));
  EXPECT_THAT(why(list + "boss(levels[2]);"), HasSubstr("by its place"));
  EXPECT_THAT(why("char* m[N][3] = {{AAA}, {BBB}, {CCC}};", "a.c"), HasSubstr("length (N)"));
  EXPECT_THAT(why("x = [{next: 1, m: [AAA]}, {m: [BBB]}, {m: [CCC]}]"), HasSubstr("\"next\""));
  EXPECT_THAT(why("a = [AAA];\nb = [BBB];\nc = [CCC];"), HasSubstr("variable of its own"));
}

TEST(LevelList, LevelsStayInTheirOwnList) {
  const Pack pack = listed_pack(R"({"easy": [[AAA], [BBB]], "hard": [[CCC]]})", "a.json");
  EXPECT_EQ(in_order(pack, {1, 0, 2}),
            with_three_boards(R"({"easy": [[BBB], [AAA]], "hard": [[CCC]]})"));
  EXPECT_THAT(in_order(pack, {2, 1, 0}), HasSubstr("change lists"));
}

TEST(LevelList, InCodeATitleIsAComment) {
  const Pack pack = listed_pack("levels = [\n  [AAA],\n  # Title: Old\n  [BBB],\n]\n", "a.py");
  std::vector<Level> levels = pack.levels;
  levels.at(0).title = "One";
  levels.at(1).title = "Two";
  const Written written = *rewrite_pack(pack, levels);
  EXPECT_EQ(written.text, with_three_boards("levels = [\n  # Title: One\n  [AAA],\n"
                                            "  # Title: Two\n  [BBB],\n]\n"));
  EXPECT_THAT(written.losses, testing::IsEmpty());
}

TEST(LevelList, AnyOrderIsReadBackAndCanBeUndone) {
  std::mt19937 random(1);
  const std::string walls =
      R"("grid": ["######", "#    #", "######"], "goals": [{"x": 4, "y": 1}])";
  const auto pieces = [&](char player, char box) {
    return "{" + walls + R"(, "player": {"x": )" + player + R"(, "y": 1}, "boxes": [{"x": )" + box +
           R"(, "y": 1}]})";
  };
  for (const Pack& pack :
       {listed_pack("[\r\n\t[AAA],\r\n\t[BBB],\r\n\t[CCC]\r\n]", "a.json"),
        listed_pack("local L = {\n  {AAA}, -- a\n  {BBB},\n  {CCC},\n}\nreturn L\n", "a.lua"),
        listed_pack("L = [null,\n new Level([AAA]),\n new Level([BBB]),\n new Level([CCC])];"),
        listed_pack(
            "[" + pieces('1', '2') + ", " + pieces('1', '3') + ", " + pieces('2', '3') + "]",
            "a.json")}) {
    for (int round = 0; round < 6; ++round) {
      std::vector<int> order{0, 1, 2, static_cast<int>(random() % 3)};
      std::ranges::shuffle(order, random);
      const Pack back = *read_again(pack, in_order(pack, order));
      ASSERT_EQ(back.levels.size(), order.size()) << back.text;
      std::vector<int> undone(3);
      for (int index = 0; index < std::ssize(order); ++index) {
        EXPECT_EQ(back.levels[index].grid, pack.levels[order[index]].grid);
        undone[order[index]] = index;
      }
      EXPECT_EQ(in_order(back, undone), pack.text);
    }
  }
}

}  // namespace
}  // namespace sokoscope

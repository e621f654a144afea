#include "tests/tools/cli/judging/cli.h"

// Scripts depend on all that is pinned here. Lines may be added; none may change.

namespace sokoscope {
namespace {

/// `got` may have more keys than `pinned`. A "?" there stands for any text, and -1 for any number.
void expect_holds(const nlohmann::json& got, const nlohmann::json& pinned) {
  const nlohmann::json leaves = pinned.flatten();
  for (const auto& leaf : leaves.items()) {
    const nlohmann::json::json_pointer pointer(leaf.key());
    ASSERT_TRUE(got.contains(pointer)) << leaf.key() << " in " << got;
    const nlohmann::json& value = got.at(pointer);
    const bool is_any =
        (leaf.value() == "?" && value.is_string()) || (leaf.value() == -1 && value.is_number());
    if (!is_any) {
      EXPECT_EQ(value, leaf.value()) << leaf.key();
    }
  }
}

TEST_F(Cli, JsonKeysArePinned) {
  const std::string finding =
      R"("levels": 1, "solutions_verified": 0, "interrupted": false, "findings": [{"rule": "dead-square-box",
      "severity": "error", "file": "bad.xsb", "level": 1, "line": 3, "column": 2, "message": "?", "cells": [[1, 1]], "title": "Corner"}])";
  const std::vector<std::pair<std::string, std::string>> pinned{
      {"info good.xsb good.way",
       R"("levels": [{"file": "good.xsb", "level": 1, "title": "One", "author": "", "notes": "",
       "board": ["#######", "#@ $ .#", "#######"], "solutions": ["rRR"], "width": 7, "height": 3, "boxes": 1,
       "lists": [{"title": "Solution", "moves": "rRR"}]}])"},
      {"lint bad.xsb", finding},
      {"check bad.xsb",
       finding + R"(, "results": [{"status": "unsolvable", "solution": null, "reason": "?"}])"},
      {"solve good.xsb --optimal moves",
       R"("results": [{"file": "good.xsb", "level": 1, "title": "One", "status": "solved", "solution": "rRR",
       "moves": 3, "pushes": 2, "nodes": -1, "seconds": -1, "stored": false, "reason": null}])"},
      {"replay good.way --frame 1",
       R"("status": "solved", "moves": 3, "pushes": 2, "frame": 1, "skipped": 0, "illegal": null,
       "board": ["#######", "# @$ .#", "#######"])"},
      {"replay good.way --moves rRRR",
       R"("status": "illegal", "moves": 3, "illegal": {"move": 4, "reason": "box-blocked", "message": "?"})"},
      {"replay good.way --moves u", R"("illegal": {"move": 1, "reason": "wall"})"},
      {"replay good.way --moves ru --skip-blocked", R"("status": "unsolved", "skipped": 1)"},
      {"convert good.way -o a.slc", R"("levels": 1, "files": ["a.slc"], "losses": ["?"])"},
      {"lint good.xsb none.xsb",
       R"("levels": 2, "errors": [{"file": "none.xsb", "line": 0, "column": 0, "message": "?"}])"},
      {"explain no-player",
       R"("rule": "no-player", "severity": "error", "summary": "?", "explanation": "?", "example": "?")"}};
  for (const auto& [words, members] : pinned) {
    SCOPED_TRACE(words);
    expect_holds(json(words), nlohmann::json::parse('{' + members + '}'));
  }
}

TEST_F(Cli, ExitStatusesArePinned) {
  write("solved.xsb", "#######\n#     #\n# @*  #\n#     #\n#######\n");
  write("hard.xsb", bytes_of(source_path("tests/examples/unproven.xsb")));
  write("words/readme.txt", "Hello");
  write("empty.xsb", "");
  const std::vector<std::pair<std::string, int>> pinned{
      {"--version", 0},
      {"", 2},
      {"lnit good.xsb", 2},
      {"lint good.xsb --strict", 0},
      {"lint - <good.xsb", 0},
      {"lint bad.xsb", 1},
      {"lint bad.xsb --ignore dead-square-box", 0},
      {"lint solved.xsb", 0},
      {"lint solved.xsb --strict", 1},
      {"lint empty.xsb", 1},
      {"lint empty.xsb --ignore no-levels", 2},
      {"lint words", 2},
      {"lint bad.xsb none.xsb", 2},
      {"lint good.xsb --select no-such-rule", 2},
      {"lint good.xsb --level 3", 2},
      {"lint good.xsb --shard 3/2", 2},
      {"lint good.xsb --shard 3/3", 0},
      {"lint good.xsb >/dev/full", 2},
      {"info empty.xsb", 2},
      {"replay good.way", 0},
      {"replay good.way --moves r", 1},
      {"replay good.way --frame 4", 2},
      {"replay good.way --list 2", 2},
      {"replay good.xsb", 2},
      {"solve good.xsb", 0},
      {"solve bad.xsb", 1},
      {"solve good.xsb --time-limit nan", 2},
      {"check good.xsb --strict", 0},
      {"check hard.xsb --node-limit 1", 1},
      {"check hard.xsb --node-limit 1 --allow-unproven", 0},
      {"convert good.xsb -o a.png", 2},
      {"explain nothing", 2}};
  for (const auto& [words, status] : pinned) {
    const Ran ran = sokoscope(words);
    EXPECT_EQ(ran.status, status) << words << '\n' << ran.err;
    EXPECT_EQ(ran.err.find("error: ") != std::string::npos, status == 2 && !words.empty()) << words;
  }
}

TEST_F(Cli, RuleNamesAndSeveritiesArePinned) {
  std::map<std::string, std::vector<std::string>> names;
  const nlohmann::json rules = json("explain").at("rules");
  for (const auto& rule : rules) names[rule.at("severity")].push_back(rule.at("rule"));
  EXPECT_THAT(names["error"],
              testing::IsSupersetOf(
                  {"no-levels", "over-limit", "unknown-symbol", "no-player", "multiple-players",
                   "no-boxes", "box-goal-mismatch", "open-border", "unreachable-box",
                   "unreachable-goal", "dead-square-box", "frozen-box", "unmatchable-boxes",
                   "corral-deadlock", "broken-solution", "unsolvable", "unproven"}));
  EXPECT_THAT(names["warning"],
              testing::IsSupersetOf({"skipped-file", "starts-solved", "duplicate-level",
                                     "duplicate-title", "too-large"}));
  EXPECT_THAT(names["note"], testing::Contains("decoration"));
  EXPECT_THAT(names["off"], testing::Contains("ragged-rows"));
}

}  // namespace
}  // namespace sokoscope

#include <gmock/gmock.h>

#include "tests/core/trace/logs.h"

namespace sokoscope::trace {
namespace {

std::string verdict_under(std::string_view legend, std::string_view rules,
                          const std::vector<std::string>& parts) {
  return verdict_on(corridor_log(parts),
                    {.legend = *Legend::parse(legend), .rules = *Ruleset().with(rules)});
}

TEST(TraceRules, ARowOfBoxesMovesOnlyAsFarAsTheRuleAllows) {
  const std::vector<std::string> log{"#@$$$ ...#", "move: r", "# @$$$...#"};
  EXPECT_EQ(verdict_under("", "push=any", log), "2 frames");
  EXPECT_EQ(verdict_under("", "push=2", log), "2 frames, 1 illegal-step");
  EXPECT_THAT(read_trace(corridor_log(log))->faults().at(0).advice, testing::HasSubstr("push=any"));
  const Result<Trace> trace = read_trace(corridor_log(log), {.rules = {.push = 3}});
  EXPECT_EQ(trace->transition_at(1).boxes_behind, 2);
}

TEST(TraceRules, APieceHidesTheGroundUnderIt) {
  EXPECT_EQ(
      verdict_under("ice=~", "",
                    {"#@$~~#", "move: r", "# @~$#", "move: r", "#  @$#", "move: l", "# @~$#"}),
      "4 frames");
  EXPECT_EQ(verdict_under("ice=~", "", {"#@$~~#", "# @~$#", "#  @$#", "# @ $#"}),
            "4 frames, 3 illegal-step");
  EXPECT_EQ(verdict_under("ice=~", "", {"#@~~ $.#", "# ~~@$.#"}), "2 frames");
  EXPECT_EQ(verdict_under("ice=~", "ice=boxes", {"#@~~ $.#", "move: r", "# ~~@$.#"}),
            "2 frames, 1 illegal-step");
}

TEST(TraceRules, WhatLayUnderAPieceFromTheStartShowsInWhatItDoes) {
  // The box on the left is on a plate.
  EXPECT_EQ(verdict_under("plate=o,door=D", "", {"#$ @D .#", "move: r", "#$  @ .#"}), "2 frames");
  EXPECT_EQ(verdict_under("plate=o,door=D", "", {"#o @D .#", "move: r", "#o  @ .#"}),
            "2 frames, 1 illegal-step");
}

TEST(TraceRules, AnOpenDoorMayBeDrawnAsFloor) {
  EXPECT_EQ(verdict_under(
                "plate=o,door=D", "",
                {"#@oD $.#", "move: r", "# @  $.#", "move: r", "# o@ $.#", "move: r", "# oD@$.#"}),
            "4 frames");
}

TEST(TraceRules, AHoleTakesABoxAndAnUndoGivesBothBack) {
  const std::vector<std::string> log{"#@$O $.#", "move: r", "# @  $.#", "move: undo", "#@$O $.#"};
  EXPECT_EQ(verdict_under("hole=O", "", log), "3 frames");
  EXPECT_TRUE(
      read_trace(corridor_log(log), {.legend = *Legend::parse("hole=O")})->transition_at(1).fills);
  EXPECT_EQ(verdict_under("hole=O", "", {"#@$O $.#", "move: r", "# @O $.#"}),
            "2 frames, 1 illegal-step");
}

TEST(TraceRules, AWinIsJudgedByTheRules) {
  EXPECT_EQ(verdict_under("", "win=all-goals", {"#$@$.#", "won: no", "#$ @*#", "won: no"}),
            "2 frames, 1 wrong-win");
  EXPECT_EQ(verdict_under("", "win=all-boxes", {"#.@$.#", "won: no", "#. @*#", "won: yes"}),
            "2 frames");
  EXPECT_EQ(
      verdict_under("exit=E", "", {"#E@$.#", "#E @*#", "won: no", "#E@ *#", "#@  *#", "won: yes"}),
      "4 frames");
  EXPECT_EQ(verdict_under("exit=E", "", {"#E@$.#", "#E @*#", "won: yes"}), "2 frames, 1 wrong-win");
}

TEST(TraceRules, ABoxKeepsItsLabelOnAGoalThatHidesIt) {
  constexpr std::string_view kColours = "box:red=r,goal:red=R,goal:blue=L";
  EXPECT_EQ(verdict_under(kColours, "win=all-boxes",
                          {"#@rLR#", "# @*R#", "won: no", "#  +*#", "won: yes"}),
            "3 frames");
  EXPECT_EQ(verdict_under(kColours, "win=all-boxes", {"#@rLR#", "# @*R#", "won: yes"}),
            "2 frames, 1 wrong-win");
}

}  // namespace
}  // namespace sokoscope::trace

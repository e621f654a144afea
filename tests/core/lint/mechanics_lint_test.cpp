#include <gmock/gmock.h>

#include <set>

#include "core/generate/variants.h"
#include "core/lint/lint.h"
#include "core/lint/shape.h"
#include "core/reverse/reverse_game.h"
#include "core/review/board_review.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {
namespace {

constexpr std::string_view kLintLegend =
    "hole=O,hazard=^,ice=~,plate=o,door=D,door:a=A,exit=E,box:red=r,goal:red=R,goal:blue=G";

/// Of a corridor whose edge is a wall, unless the rules say otherwise.
std::string findings_under(std::string_view picture, const std::string& rules = "") {
  std::string text;
  for (const Finding& finding :
       lint_level({.grid = grid_from(picture, kLintLegend, "edge=wall," + rules)}).findings) {
    text += std::string(finding.rule) + ": " + finding.message + '\n';
  }
  return text;
}

TEST(LintUnderRules, NoLevelThatCanBeWonIsAccused) {
  std::set<std::string_view> fired;
  for (std::uint32_t seed = 0; seed < 1200; seed += kThinning) {
    Grid grid = random_room_with_mechanics(seed);
    // A fence across the room, with or without a gap, brings up the faults of reach.
    const Flags fence = std::array{kFloor, kWall, kHole, kHazard, kDoor}[seed / 20 % 5];
    for (int row = 1; row < 5; ++row) {
      if (grid[{row, 4}] == kFloor) grid[{row, 4}] = fence;
    }
    if (seed / 100 % 3 == 1) grid.rules.win = static_cast<WinRule>(seed / 300 % 3);
    for (const Finding& finding : lint_level({.grid = grid}).findings) {
      if (finding.severity != Severity::Error) continue;
      fired.insert(finding.rule);
      const Puzzle puzzle(grid);
      ASSERT_FALSE(Exhaustive(puzzle.board, puzzle.start).can_win(0)) << finding.message << grid;
      break;
    }
  }
  if (kThinning == 1) {
    EXPECT_THAT(fired,
                testing::IsSupersetOf({"too-few-boxes", "unreachable-exit", "box-goal-mismatch"}));
  }
}

TEST(LintUnderRules, CountsFollowTheWinRuleAndTheHoles) {
  EXPECT_EQ(findings_under("@$ .#$", "win=all-goals"), "");
  EXPECT_EQ(findings_under("@$ .#.", "win=all-boxes"), "");
  EXPECT_EQ(findings_under("@$O $."), "");
  EXPECT_EQ(findings_under("@ E"), "");
  EXPECT_THAT(findings_under("@$O $$."), testing::HasSubstr("only 1 hole"));
  EXPECT_THAT(findings_under("@ .E"), testing::StartsWith("no-boxes"));
  EXPECT_THAT(findings_under("@r G"), testing::HasSubstr("1 box and 0 goals labelled red"));
  EXPECT_EQ(findings_under("r@$.", "win=all-goals"), "");
  EXPECT_THAT(findings_under("@$ ", "win=all-goals"), testing::HasSubstr("any push wins"));
}

TEST(LintUnderRules, AFaultNamesTheRulesThatMakeTheLevelSound) {
  EXPECT_THAT(findings_under("@$ .."), testing::EndsWith("the rules win=all-boxes\n"));
  EXPECT_THAT(findings_under("@$ .$", "edge=open"),
              testing::EndsWith("the rules win=all-goals,edge=wall\n"));
  EXPECT_THAT(findings_under("@$$ ..", "edge=open"),
              testing::EndsWith("the rules push=any,edge=wall\n"));
  EXPECT_THAT(findings_under("@$ "), testing::EndsWith("0 goals\n"));
  EXPECT_EQ(findings_under("^^^^^\n^@$.^\n^^^^^", "edge=open"), "");
}

TEST(LintUnderRules, TheWayToGoalsAndExitsIsChecked) {
  EXPECT_THAT(findings_under("@$OOE"), testing::HasSubstr("crosses 2 holes, but only 1 box"));
  EXPECT_THAT(findings_under("@$O."), testing::HasSubstr("but no box"));
  EXPECT_THAT(findings_under("@oAE"), testing::AllOf(testing::HasSubstr("unreachable-exit"),
                                                     testing::HasSubstr("door-without-plate")));
  EXPECT_EQ(findings_under("@oDE"), "");
}

TEST(LintUnderRules, OtherRulesOrAnotherStartOnIceMakeAnotherLevel) {
  const auto is_same = [](std::string_view a, std::string_view b, std::string_view rules = "") {
    return is_same_shape(grid_from(a, kLintLegend), grid_from(b, kLintLegend, rules));
  };
  EXPECT_TRUE(is_same("@ $O$.", ".$O$@ "));
  EXPECT_TRUE(is_same("@$.", "@$.", "win=all-goals"));
  EXPECT_FALSE(is_same("@$$..", "@$$..", "push=2"));
  EXPECT_FALSE(is_same("@~ $.", " ~@$."));
  EXPECT_FALSE(is_same("@$O.", "@$^."));
}

TEST(LintUnderRules, WhatIsOnlyForClassicLevelsSaysSoAndGivesNoFigure) {
  const Grid grid = grid_from("@$~.\n    \n    \n    ", kLintLegend);
  EXPECT_THAT(ReverseGame::start(grid).error().message, testing::EndsWith("has ice"));
  EXPECT_THAT(variants_of(grid, {}, {}).error().message, testing::EndsWith("has ice"));
  const BoardReview review = review_board(grid, {}, [] { return SolverLimits(); });
  EXPECT_EQ(review.solution, "R");
  EXPECT_FALSE(review.difficulty);
  EXPECT_THAT(review.idle_floor, testing::IsEmpty());
}

}  // namespace
}  // namespace sokoscope

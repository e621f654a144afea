#include <gtest/gtest.h>

#include <random>

#include "core/replay/breakpoints.h"
#include "core/replay/cell_history.h"
#include "core/replay/compare.h"
#include "core/replay/losing_move.h"
#include "tests/core/replay/lines.h"
#include "tests/support/exhaustive.h"

namespace sokoscope::replay {
namespace {

Line line_under(std::string_view rules, std::string_view picture, std::string_view lurd) {
  return line_from(
      Puzzle(grid_from(picture, "hole=O,ice=~,plate=o,door=D,exit=E,goal+ice=:", rules)),
      moves_from(lurd));
}

TEST(ReplayUnderRules, AWalkCanLoseTheLevel) {
  const Line line = line_under("", "E@oD ", "rrr");
  EXPECT_EQ(describe(find_losing_move(line, {}), line),
            "Move 3 loses the level: with the player at row 0, column 4, a full search finds no "
            "way to win.");
}

TEST(ReplayUnderRules, TheLosingMoveAgreesWithExhaustiveSearch) {
  int exact = 0;
  for (std::uint32_t seed = 0; seed < 1200 / kThinning; ++seed) {
    const Grid grid = random_room_with_mechanics(seed);
    const Puzzle puzzle(grid);
    Line line = line_from(puzzle, {});
    std::mt19937 random(seed);
    for (int move = 0; move < 60; ++move) line.append(kDirections[random() % 4]);
    const LosingMove result = find_losing_move(line, {});
    exact += result.is_exact();
    if (result.first_lost) {
      EXPECT_FALSE(Exhaustive(puzzle.board, line.position_at(*result.first_lost)).can_win())
          << grid;
    }
    if (result.last_winnable) {
      const Position position = line.position_at(*result.last_winnable);
      EXPECT_TRUE(play(puzzle.board, position, result.winning_line).solved) << grid;
    }
    EXPECT_EQ(result.last_winnable.value_or(-1) + 1,
              result.first_lost.value_or(line.last_frame() + 1));
  }
  EXPECT_GT(exact * kThinning, 120);
}

TEST(ReplayUnderRules, FollowsEachBoxOfAChain) {
  const Line line = line_under("push=any", "@$*  .", "rr");
  EXPECT_EQ(box_trail(line, 0, {0, 1}).cells, (std::vector<Cell>{{0, 1}, {0, 2}, {0, 3}}));
  EXPECT_EQ(box_trail(line, 2, {0, 4}).cells, (std::vector<Cell>{{0, 2}, {0, 3}, {0, 4}}));
  EXPECT_EQ(frames_touching(line, {0, 2}), (std::vector{1, 2}));
  EXPECT_EQ(stops_of(line, {BreakKind::BoxReachesGoal}), std::vector{1});
  EXPECT_EQ(stops_of(line, {BreakKind::BoxLeavesGoal}), (std::vector{1, 2}));
  EXPECT_EQ(first_different_push(line, line_under("push=any", " @*  .", "r")), 1);
}

TEST(ReplayUnderRules, ATrailEndsInAHoleAndThatMayBeADeadlock) {
  const Line line = line_under("", "@$O.\n $  \n    ", "rlddrulurr");
  EXPECT_EQ(box_trail(line, 0, {0, 1}).cells, (std::vector<Cell>{{0, 1}, {0, 2}}));
  EXPECT_EQ(stops_of(line_under("", "    \n@$O \n  . ", "r"), {BreakKind::DeadlockAppears}),
            std::vector{1});
}

TEST(ReplayUnderRules, ADoorThatOpensOrShutsIsAChange) {
  const Line line = line_under("", "@oo D\n $  .", "rrrl");
  EXPECT_EQ(stops_of(line, {BreakKind::CellChanges, Cell{0, 4}}), (std::vector{1, 3, 4}));
  EXPECT_EQ(frames_touching(line, {0, 4}), (std::vector{1, 3, 4}));
}

TEST(ReplayUnderRules, CountsSlidesAndGoalsOnIce) {
  const Line line = line_under("", "@~~$:", "rr");
  EXPECT_EQ(visit_counts(line, 1), (std::vector{1, 1, 1, 0, 0}));
  EXPECT_EQ(stops_of(line, {BreakKind::BoxReachesGoal}), std::vector{2});
}

}  // namespace
}  // namespace sokoscope::replay

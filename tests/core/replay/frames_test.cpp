#include <gmock/gmock.h>

#include "core/replay/branch_tree.h"
#include "core/replay/breakpoints.h"
#include "core/replay/cell_history.h"
#include "core/replay/compare.h"
#include "core/trace/reader.h"
#include "tests/core/replay/lines.h"

namespace sokoscope::replay {
namespace {

using testing::ElementsAre;

constexpr std::string_view kTwoBoxes = "#######\n#     #\n#@$.  #\n# $ . #\n#     #\n#######";

/// Both headings must stop at the same frames.
std::vector<int> both_ways(const Frames& frames, Breakpoint breakpoint) {
  const auto run = [&](int from, Heading heading) {
    std::vector<int> stops;
    while (const auto hit = run_to_breakpoint(frames, {&breakpoint, 1}, from, heading)) {
      stops.push_back(from = hit->frame);
    }
    std::ranges::sort(stops);
    return stops;
  };
  EXPECT_EQ(run(0, Heading::Forward), run(frames.last_frame() + 1, Heading::Backward));
  EXPECT_EQ(run(0, Heading::Forward), stops_of(frames, breakpoint));
  return run(0, Heading::Forward);
}

TEST(Breakpoints, StopWhereTheirEventHasJustHappened) {
  const Line line = line_from(kTwoBoxes, "RRRllldRR");
  EXPECT_THAT(both_ways(line, {BreakKind::BoxMoves}), ElementsAre(1, 2, 3, 8, 9));
  EXPECT_THAT(both_ways(line, {.box = BoxOrigin{{3, 3}, 8}}), ElementsAre(8, 9));
  EXPECT_THAT(both_ways(line, {BreakKind::CellChanges, Cell{2, 2}}), ElementsAre(1, 2, 5, 6));
  EXPECT_THAT(both_ways(line, {BreakKind::BoxReachesGoal}), ElementsAre(1, 9));
  EXPECT_THAT(both_ways(line, {BreakKind::BoxLeavesGoal}), ElementsAre(2));
  EXPECT_THAT(both_ways(line, {BreakKind::DeadlockAppears}), ElementsAre(3));
}

TEST(Breakpoints, ConditionsNarrowTheEvent) {
  using enum PlacedTest::Relation;
  const Line line = line_from(kTwoBoxes, "RRRllldRR");
  const BoxOrigin second = origin_of_box(line, 9, {3, 4});
  EXPECT_EQ(second, (BoxOrigin{{3, 2}, 0}));
  EXPECT_THAT(both_ways(line, {.kind = BreakKind::BoxReachesGoal, .box = second}), ElementsAre(9));
  EXPECT_THAT(both_ways(line, {.kind = BreakKind::BoxLeavesGoal, .box = second}), ElementsAre());
  EXPECT_THAT(both_ways(line, {BreakKind::BoxMoves, Cell{2, 4}}), ElementsAre(2));
  EXPECT_THAT(both_ways(line, {BreakKind::PlayerMoves, Cell{2, 2}}), ElementsAre(1, 5));
  EXPECT_THAT(both_ways(line, {.placed = PlacedTest{AtLeast, 1}}), ElementsAre(1, 9));
  EXPECT_THAT(both_ways(line, {.placed = PlacedTest{AtMost, 0}}), ElementsAre(2, 3, 8));
  EXPECT_THAT(both_ways(line, {.placed = PlacedTest{Exactly, 2}}), ElementsAre());
  EXPECT_THAT(both_ways(line, {.is_deadlocked = false}), ElementsAre(1, 2));
  EXPECT_THAT(both_ways(line, {.is_deadlocked = true, .first_hit = 2}), ElementsAre(8, 9));
  EXPECT_THAT(both_ways(line, {.first_hit = 6}), ElementsAre());
  EXPECT_THAT(both_ways(line, {BreakKind::CellChanges, Cell{-7, 900}}), ElementsAre());
}

TEST(BranchTree, HangsEachBranchOnTheOneThatItSharesMostWith) {
  const Puzzle puzzle("@   \n    \n  $.");
  History history(std::make_shared<Board>(puzzle.board), puzzle.start);
  for (const char* moves : {"rrr", "rrdl", "rdl", "rrdr", "rr", "d", "rrdrl"})
    history.add_branch("", moves_from(moves));
  EXPECT_EQ(branch_tree(history), (std::vector<BranchNode>{{0, -1, 0, 0},
                                                           {5, 0, 0, 1},
                                                           {2, 0, 1, 1},
                                                           {4, 0, 2, 1},
                                                           {1, 0, 2, 1},
                                                           {3, 1, 3, 2},
                                                           {6, 3, 4, 3}}));
}

TEST(Breakpoints, ARunCanBeCancelled) {
  const std::array breakpoints{Breakpoint{}};
  EXPECT_EQ(run_to_breakpoint(line_from(kTwoBoxes, "R"), breakpoints, 0, Heading::Forward,
                              [] { return false; }),
            std::nullopt);
}

TEST(CellHistory, FollowsOneBoxBothWays) {
  const Line line = line_from(kTwoBoxes, "RRRllldRR");
  const BoxTrail trail = box_trail(line, 1, {2, 3});
  EXPECT_THAT(trail.frames, ElementsAre(1, 2, 3));
  EXPECT_THAT(trail.cells, ElementsAre(Cell{2, 2}, Cell{2, 3}, Cell{2, 4}, Cell{2, 5}));
  EXPECT_THAT(box_trail(line, 1, {1, 1}).cells, testing::IsEmpty());
  EXPECT_THAT(frames_touching(line, {3, 3}), ElementsAre(8, 9));
  EXPECT_EQ(visit_counts(line, 6)[line.grid_at(0).index_of({2, 1})], 2);
}

TEST(CellHistory, InATraceEndsWithTheLevel) {
  const Result<trace::Trace> trace = trace::read_trace(
      "######\n#@$ .#\n######\n\n######\n# @$.#\n######\nlevel: 2\n"
      "######\n#. $@#\n######\n\n######\n#.$@ #\n######\n\n######\n#*@  #\n######\n"
      "level: 3\n######\n#.@$ #\n######\n\n######\n#. @$#\n######\n");
  EXPECT_THAT(box_trail(*trace, 3, {1, 2}).frames, ElementsAre(3, 4));
  EXPECT_EQ(visit_counts(*trace, 4)[6 + 2], 1);
  EXPECT_THAT(both_ways(*trace, {BreakKind::DeadlockAppears}), ElementsAre(5));
}

TEST(Compare, FindsTheFirstFrameThatDiffers) {
  const Line line = line_from(kTwoBoxes, "udR");
  EXPECT_EQ(first_difference(line, line), std::nullopt);
  EXPECT_EQ(first_difference(line, line_from(kTwoBoxes, "url")), 2);
  EXPECT_EQ(first_difference(line, line_from(kTwoBoxes, "ud")), 3);
  EXPECT_EQ(first_difference(line, line_from("#####\n#@$.#\n#####", "")), 0);
}

}  // namespace
}  // namespace sokoscope::replay

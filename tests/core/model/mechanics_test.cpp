#include <gmock/gmock.h>

#include <memory>
#include <random>

#include "core/format/legend.h"
#include "core/model/line.h"
#include "core/model/mechanics/mechanic.h"
#include "tests/support/boards.h"

namespace sokoscope {
namespace {

constexpr std::string_view kRowLegend =
    "hole=O,hazard=^,ice=~,plate=o,door=D,exit=E,box:red=r,goal:red=R,box:blue=g,goal:blue=G,"
    "box+ice=%,player+ice=&,hole+ice=0,player+door=I,box+plate=Q,player+plate=q,player+exit=X";

/// A corridor after the moves, and "won" or why a move was blocked.
std::string row_after(std::string_view row, std::string_view moves, std::string_view rules = "") {
  const Puzzle puzzle(grid_from(row, kRowLegend, rules));
  const Playback played = play(puzzle.board, puzzle.start, moves_from(moves));
  if (played.illegal) return played.illegal->cause;
  return Legend::parse(kRowLegend)->rows_of(puzzle.board.grid_of(played.end)).at(0) +
         (played.solved ? " won" : "");
}

TEST(Mechanics, SparePiecesCountByTheWinRule) {
  EXPECT_EQ(row_after("@$.$", "r"), " @*$");
  EXPECT_EQ(row_after("@$.$", "r", "win=all-goals"), " @*$ won");
  EXPECT_EQ(row_after("@$..", "r", "win=all-goals"), " @*.");
  EXPECT_EQ(row_after("@$..", "r", "win=all-boxes"), " @*. won");
}

TEST(Mechanics, AChainMovesWithItsLabelsUpToItsLimit) {
  EXPECT_EQ(row_after("@rg$ ", "r", "push=any"), " @rg$");
  EXPECT_THAT(row_after("@rg$ ", "r", "push=2"), testing::EndsWith("another box"));
  EXPECT_THAT(row_after("@$$#", "r", "push=2"), testing::EndsWith("a wall"));
}

TEST(Mechanics, ABoxCountsOnlyOnAGoalOfItsLabel) {
  EXPECT_THAT(row_after("@rR", "r"), testing::EndsWith("won"));
  EXPECT_THAT(row_after("@rG", "r"), testing::Not(testing::EndsWith("won")));
  EXPECT_THAT(row_after("@r.", "r"), testing::Not(testing::EndsWith("won")));
}

TEST(Mechanics, HolesAndHazardsStopOnlyThePlayer) {
  EXPECT_THAT(row_after("@O", "r"), testing::EndsWith("a hole"));
  EXPECT_EQ(row_after("@$O $.", "rrrr"), "    @* won");
  EXPECT_THAT(row_after("@$^ .", "rr"), testing::EndsWith("a hazard"));
}

TEST(Mechanics, ThePlayerSlidesAfterTheBoxAndOverTheHoleThatItFilled) {
  EXPECT_EQ(row_after("@%~~ .", "r"), " ~~&$.");
  EXPECT_EQ(row_after("@%~~ .", "r", "ice=boxes"), " &~~$.");
  EXPECT_EQ(row_after("@%~O .", "r"), " ~~@ .");
  EXPECT_EQ(row_after("@~~$.", "r"), " ~&$.");
}

TEST(Mechanics, ADoorIsAsThePositionBeforeTheMoveHasIt) {
  EXPECT_THAT(row_after("o@D", "r"), testing::EndsWith("a shut door"));
  EXPECT_EQ(row_after("@oD ", "rr"), " oI");
  EXPECT_EQ(row_after("Q@D .", "rr"), "Q D@.");
}

TEST(Mechanics, AnExitNeedsThePlayerButNoPush) {
  EXPECT_EQ(row_after("@E", "r"), " X won");
  EXPECT_EQ(row_after("E@$.", "r"), "E @*");
  EXPECT_EQ(row_after("E@$.", "rll"), "X  * won");
}

TEST(Mechanics, ARuleThatChangesNothingLeavesALevelClassic) {
  EXPECT_EQ(mechanics_of(grid_from("@$.", "", "win=all-goals,push=any,ice=boxes")), kClassic);
  EXPECT_EQ(names_of(mechanics_of(grid_from("@$$.O~", kRowLegend, "win=all-goals"))),
            "spare boxes, holes and ice");
}

TEST(Mechanics, AFramesChangesAndPositionFollowFromItsGrid) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const Puzzle puzzle(random_room_with_mechanics(seed));
    Line line(std::make_shared<Board>(puzzle.board), puzzle.start);
    std::mt19937 random(seed);
    for (int move = 0; move < 80; ++move) line.append(kDirections[random() % 4]);
    Grid grid = line.grid_at(0);
    for (int frame = 1; frame <= line.last_frame(); ++frame) {
      for (const CellChange& change : line.changes_at(frame)) {
        ASSERT_EQ(grid[change.cell], change.before) << seed;
        grid[change.cell] = change.after;
      }
      ASSERT_EQ(grid, line.grid_at(frame)) << seed;
      Position shown = puzzle.board.position_of(grid).value();
      shown.has_pushed = line.pushes_until(frame) > 0;
      ASSERT_EQ(shown, line.position_at(frame)) << seed;
    }
  }
}

TEST(Ruleset, ItsTextIsReadBackAndAMistakeIsNamed) {
  const Ruleset rules = *Ruleset().with(" Win = All_Goals; push=3, edge=wall,ice=boxes,");
  EXPECT_EQ(rules.text(), "win=all-goals,push=3,edge=wall,ice=boxes");
  EXPECT_EQ(*Ruleset().with(rules.text()), rules);
  EXPECT_EQ(rules.with("push=any")->text(rules), "push=any");
  EXPECT_THAT(rules.with("win=most").error().message, testing::HasSubstr("all-goals"));
  for (const char* text : {"push=0", "push=2x", "push=", "push", "gravity=on"}) {
    EXPECT_FALSE(rules.with(text)) << text;
  }
}

TEST(Kinds, LabelsAreComparedByNameAndGetSymbolsOfTheirOwn) {
  const Grid grid = grid_from("@ab~", "box:one=a,box:two+ice=b,ice=~");
  EXPECT_EQ(grid, grid_from("@ab~", "Box:Two + ice=b,box:one=a,ice=~"));
  EXPECT_NE(grid, grid_from("@ab~", "box:two=a,box:one+ice=b,ice=~"));
  const Legend legend = usual_legend(grid);
  EXPECT_EQ(grid_from(legend.rows_of(grid).at(0), legend.text()), grid);
  for (const char* text : {"wall:red=a", "box+box=a", "wall+ice=a", "box:=a", "plate:a+door:b=a"}) {
    EXPECT_FALSE(Legend::parse(text)) << text;
  }
}

}  // namespace
}  // namespace sokoscope

#include <gmock/gmock.h>

#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string kScriptGame = R"(title Halls (of (nested) comments)
author Me
=======
OBJECTS
Background .
black

Rock
grey
00000

Pad
green
Player
blue
Ball
orange
LEGEND
# = Rock
P = Player
* = Ball
@ = Ball and Pad
O = Pad
COLLISIONLAYERS
Background
Pad
Player, Rock, Ball
RULES
[>Player|Ball]->[>Player|>Ball] sfx0
WINCONDITIONS
all Pad on Ball
LEVELS
message Smile (
#######
(a comment is no blank line)
#p.*.o#
###

p*o
)";

TEST(PuzzleScript, ObjectsAreKnownByWhatTheyDo) {
  const Pack pack = game_pack(kScriptGame);
  EXPECT_EQ(pack.title + pack.author, "HallsMe");
  ASSERT_EQ(pack.levels.size(), 2);
  EXPECT_EQ(pack.levels[0].grid.rows(), kHall);
  EXPECT_EQ(written_at(pack, {1, 3}), "*.o#");
  EXPECT_EQ(doubts_of(pack), "");
}

TEST(PuzzleScript, TheEdgeOfALevelIsAWall) {
  const Pack pack = game_pack(kScriptGame);
  EXPECT_EQ(pack.levels.at(0).notes, "");
  EXPECT_EQ(pack.levels.at(1).grid.rows(), Rows{"@$."});
  EXPECT_EQ(pack.levels[1].note("Allow"), "open-border");
}

TEST(PuzzleScript, SaysWhatTheVerdictDoesNotCover) {
  const auto doubts = [](std::string_view from, std::string_view to) {
    return doubts_of(game_pack(replaced(kScriptGame, from, to)));
  };
  EXPECT_THAT(doubts("sfx0", "\n[ > Ball | Ball ] -> [ > Ball | > Ball ]"),
              StartsWith("30:1: the game has other rules"));
  EXPECT_THAT(doubts("all Pad", "some Pad"), HasSubstr("won otherwise"));
  EXPECT_THAT(doubts("LEGEND", "Ice\nwhite\nLEGEND"),
              HasSubstr("other objects than Sokoban's (Ice)"));
  EXPECT_THAT(doubts("Rock, Ball", "Rock\nBall"), HasSubstr("does not cover"));
}

TEST(PuzzleScript, WhatTheLegendLacksOrAnotherRuleMovesIsUnknown) {
  EXPECT_EQ(first_board(replaced(kScriptGame, "#p.", "#pz"))[1], "#@?$ .#");
  EXPECT_EQ(first_board(replaced(kScriptGame, "sfx0", "\n[ Rock ] -> [ ]"))[1], "?@ $ .?");
}

TEST(PuzzleScript, AnEditIsWrittenInTheGamesLegend) {
  EXPECT_EQ(*with_board(game_pack(kScriptGame), {"#######", "#@ $*.#", "#######"}),
            replaced(kScriptGame, "#p.*.o#", "#p.*@o#"));
}

}  // namespace
}  // namespace sokoscope

#include <gmock/gmock.h>

#include "core/text/strings.h"
#include "tests/core/format/games/game_files.h"
#include "tests/support/packs.h"

namespace sokoscope {
namespace {

using testing::HasSubstr;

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
  EXPECT_EQ(doubts_of(pack) + level_doubts(pack), "");
}

TEST(PuzzleScript, TheEdgeOfALevelIsAWall) {
  const Pack pack = game_pack(kScriptGame);
  EXPECT_EQ(pack.levels.at(0).notes, "");
  EXPECT_EQ(pack.levels.at(1).grid.rows(), Rows{"@$."});
  EXPECT_EQ(pack.levels[1].grid.rules.edge, EdgeRule::Wall);
}

std::string script_doubts(std::string_view from, std::string_view to) {
  return level_doubts(replaced(kScriptGame, from, to));
}

/// The game with an object `Mark` on a layer of its own, and more rules.
std::string with_marks(const std::string& rules) {
  const std::string game = replaced(kScriptGame, "LEGEND", "Mark m\nwhite\nLEGEND");
  return replaced(replaced(game, "RULES", "Mark\nRULES"), "sfx0", "\n" + rules);
}

TEST(PuzzleScript, ARuleThatIsNotSokobansIsNotModelled) {
  for (const std::string rule :
       {"[ < Player | Ball ] -> [ < Player | < Ball ]", "[ > Ball | Ball ] -> [ > Ball | < Ball ]",
        "late [ Ball Pad ] -> [ Pad ]", "[ Player Pad ] -> win", "[ > Player | Pad ] -> cancel",
        "[ Player | ... | Ball ] -> [ Player | ... | < Ball ]", "[ > Player ] -> [ Player ]",
        "[ Player no Mark ] -> [ Player Pad ]", "[ Nothing ] -> [ ]"}) {
    const Pack pack = game_pack(with_marks(rule));
    EXPECT_THAT(level_doubts(pack), HasSubstr(rule));
    EXPECT_EQ(pack.levels[0].source.doubts.at(0).place.line, 33) << rule;
  }
}

TEST(PuzzleScript, ARuleThatCannotChangePlayLeavesTheVerdictAlone) {
  for (const std::string rule :
       {"late [ Ball Pad ] -> sfx1 message (Well done",
        "[ > Player | Rock ] -> [ > Player | Rock ] sfx2", "[ > Player | Mark ] -> cancel",
        "late [ Ball Pad no Mark ] -> [ Ball Pad Mark ]",
        "startloop\n[ Mark ] -> [ Rock ]\nendloop"}) {
    EXPECT_EQ(level_doubts(with_marks(rule)), "") << rule;
  }
}

TEST(PuzzleScript, ARuleCountsOnlyInLevelsWhereItsObjectsCanBe) {
  const std::string rule = "[ > Player | Mark ] -> cancel";
  const Pack pack = game_pack(replaced(with_marks(rule), "p*o\n", "p*om\n"));
  EXPECT_EQ(level_doubts(pack), "");
  EXPECT_THAT(pack.levels.at(1).source.doubts.at(0).message, HasSubstr(rule));
  EXPECT_THAT(level_doubts(with_marks(rule + "\n[ Player ] -> [ Player Mark ]")), HasSubstr(rule));
}

TEST(PuzzleScript, EveryBoxMustBePushedInEveryDirection) {
  const std::string push = "[>Player|Ball]->[>Player|>Ball]";
  EXPECT_THAT(script_doubts(push, "vertical " + push), HasSubstr("all four directions"));
  EXPECT_EQ(script_doubts(push, "vertical " + push + "\n+ left right " + push), "");
  EXPECT_EQ(script_doubts(push, "[ Ball | < Player ] -> [ < Ball | < Player ]"), "");
  EXPECT_THAT(script_doubts(push, "random " + push), HasSubstr("may apply"));
  EXPECT_THAT(level_doubts(replaced(replaced(kScriptGame, push + " sfx0", ""), "Ball", "Crate")),
              HasSubstr("all four directions"));
}

TEST(PuzzleScript, CollisionLayersSayWhatBlocks) {
  EXPECT_THAT(script_doubts("Rock, Ball", "Rock\nBall"), HasSubstr("Ball is not on the player's"));
  EXPECT_THAT(script_doubts("Rock, Ball", "Rock, Ball, Pad"), HasSubstr("Pad is on the player's"));
  EXPECT_THAT(script_doubts("Rock, Ball", "Ball"), HasSubstr("Rock is on no collision layer"));
  const std::string open = replaced(kScriptGame, "Player, Rock,", "Rock\nPlayer,");
  EXPECT_EQ(first_board(replaced(open, "Rock", "Wall"))[1], " @ $ .");
}

TEST(PuzzleScript, OnlySokobansWinConditionGivesAVerdict) {
  EXPECT_THAT(script_doubts("all Pad", "some Pad"), HasSubstr("some Pad on Ball"));
  EXPECT_THAT(script_doubts("on Ball", "on Ball\nno Player on Pad"), HasSubstr("no Player"));
  EXPECT_THAT(script_doubts("all Pad on Ball", ""), HasSubstr("no win condition"));
  EXPECT_EQ(script_doubts("Pad on Ball", "Ball on Pad"), "");
  EXPECT_EQ(level_doubts(replaced(with_marks(""), "on Ball", "on Ball\nno Mark")), "");
  EXPECT_EQ(script_doubts("#p.*", "#p**"), "");
  EXPECT_EQ(script_doubts("#p.*", "#po*"), "");  // it cannot be won, in either game
  EXPECT_THAT(script_doubts("#p.*", "#pp*"), HasSubstr("several players"));
  EXPECT_THAT(script_doubts("author Me", "local_radius 2"), HasSubstr("local_radius"));
  EXPECT_EQ(script_doubts("author Me", "noundo"), "");
}

TEST(PuzzleScript, SaysWhatMayBeSpareAndWhetherBoxesPushBoxes) {
  const auto rules = [](std::string_view from, const std::string& to) {
    const Pack pack = game_pack(replaced(kScriptGame, from, to));
    return pack.levels.at(0).is_in_doubt() ? "doubt" : pack.levels[0].grid.rules.text();
  };
  EXPECT_EQ(rules("on Ball", "on Ball"), "win=all-goals,edge=wall");
  EXPECT_EQ(rules("Pad on Ball", "Ball on Pad"), "win=all-boxes,edge=wall");
  EXPECT_EQ(rules("on Ball", "on Ball\nall Ball on Pad"), "edge=wall");
  const std::string push = "[>Player|Ball]->[>Player|>Ball]";
  const std::string chain = "[>Ball|Ball]->[>Ball|>Ball]";
  EXPECT_EQ(rules(push, push + '\n' + chain), "win=all-goals,push=any,edge=wall");
  EXPECT_EQ(rules(push, chain + '\n' + push), "doubt");
  EXPECT_EQ(rules(push, push + "\nvertical " + chain), "doubt");
}

TEST(PuzzleScript, AndIsNotOr) {
  EXPECT_EQ(first_board(replaced(replaced(kScriptGame, "and Pad", "or Pad"), "#p.", "#p@"))[1],
            "#@?$ .#");
  const auto pushing = [](const std::string& joined) {
    const std::string game = replaced(with_marks(""), "O = Pad", "O = Pad\nIt = Ball " + joined);
    return level_doubts(replaced(game, "Ball]", "It]"));
  };
  EXPECT_EQ(pushing("or Mark"), "");
  EXPECT_NE(pushing("and Mark"), "");
}

TEST(PuzzleScript, ALevelIsAsWideAsItsFirstRow) {
  EXPECT_EQ(first_board(replaced(kScriptGame, "#p.*.o#", "#p.*.o#*o")), kHall);
  EXPECT_EQ(first_board(replaced(kScriptGame, "#p.*.o#", "#p.*.o# (the hall) *")), kHall);
}

TEST(PuzzleScript, ABlankLineInACommentEndsNoLevel) {
  EXPECT_EQ(first_board(replaced(kScriptGame, "is no blank", "\n\n \n")), kHall);
}

TEST(PuzzleScript, AMessageMayBeSpelledInAnyWay) {
  for (const std::string_view message : {"MESSAGE\tHi (", "Message: hi", "messageHi(", "message"}) {
    const Pack pack = game_pack(replaced(kScriptGame, "message Smile (", message));
    EXPECT_EQ(pack.levels.size(), 2) << message;
    EXPECT_EQ(pack.levels.at(0).grid.rows(), kHall) << message;
  }
  const std::string title = replaced(kScriptGame, "Halls (of", "A message (of\n");
  EXPECT_EQ(game_pack(title).title + level_doubts(title), "A message");
}

TEST(PuzzleScript, LetterCaseIsIgnoredInEveryAlphabet) {
  EXPECT_EQ(first_board(replaced(replaced(kScriptGame, "O = ", "Ж = "), ".o#", ".ж#")), kHall);
}

TEST(PuzzleScript, ALevelWithoutPiecesIsALevel) {
  EXPECT_EQ(game_pack(kScriptGame + "\n...\n...\n\n###\n").levels.size(), 4);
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

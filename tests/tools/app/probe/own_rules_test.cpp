#include <gmock/gmock.h>

#include "tests/tools/app/probe/probe_case.h"

namespace sokoscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct GameWithTiles {
  std::string_view legend;
  FaultyGame::Rows level;
  std::string_view situation;
};

const std::array<GameWithTiles, 6> kGamesWithTiles{{
    {"ice=~",
     {"#########", "#       #", "# @$~~ .#", "#   ~   #", "#########"},
     "push a box onto ice"},
    {"hole=O",
     {"########", "#      #", "# @$ O #", "#  $ . #", "#      #", "########"},
     "push a box into a hole"},
    {"hazard=^",
     {"########", "#      #", "# @$^  #", "#    . #", "#      #", "########"},
     "push a box onto a hazard"},
    {"plate=o,door=D",
     {"#########", "#    #  #", "# @$o#  #", "#  $ D .#", "#    #  #", "#########"},
     "push a box into an open door"},
    {"exit=E", {"########", "#     E#", "# @$ . #", "#      #", "########"}, "walk onto an exit"},
    {"hole=O,ice=~",
     {"#########", "#       #", "# @$~~O #", "#  $ .  #", "#       #", "#########"},
     "push a box into a hole"},
}};

ProbeCase case_of(const GameWithTiles& game, std::string_view bugs = "none") {
  const bool has_spare_box = game.legend.starts_with("plate");
  return {.bugs = has_spare_box ? "spare-boxes" : bugs, .level = game.level};
}

bool has_reached(const probe::Report& report, std::string_view name) {
  return std::ranges::any_of(report.situations, [&](const probe::SituationResult& each) {
    return each.name == name && each.coverage == probe::Coverage::Reached;
  });
}

TEST(ProbeRules, SaysWhatATileBehavesAsAndAccusesNoGame) {
  for (const GameWithTiles& game : kGamesWithTiles) {
    const probe::Report report = case_of(game).report();
    SCOPED_TRACE(std::string(game.legend) + ": " + summary_of(report));
    EXPECT_THAT(kinds_in(report), IsEmpty());
    const Legend legend = *Legend::parse(game.legend);
    EXPECT_EQ(report.board.rows(), game.level);
    for (const Legend::Entry& entry : legend.entries())
      EXPECT_THAT(report.assumed_legend, Contains(Legend({entry}).text()));
    EXPECT_THAT(why_unproven(report), HasSubstr("assumed"));
  }
}

TEST(ProbeRules, PassesARightGameWhoseTilesAreNamed) {
  for (const GameWithTiles& game : kGamesWithTiles) {
    ProbeCase trial = case_of(game);
    trial.hints.legend = *Legend::parse(game.legend);
    const probe::Report report = trial.report();
    SCOPED_TRACE(std::string(game.legend) + ": " + summary_of(report));
    EXPECT_THAT(kinds_in(report), IsEmpty());
    EXPECT_EQ(why_unproven(report), "");
    EXPECT_EQ(report.board.rows(), game.level);
    EXPECT_TRUE(has_reached(report, game.situation));
    EXPECT_TRUE(has_reached(report, "win"));
  }
}

TEST(ProbeRules, FindsAFaultInARuleThatWasNamed) {
  for (const auto& [game, bug, situation] :
       {std::tuple(0, "ice-ignored-upward", "onto ice"),
        std::tuple(1, "bottomless-hole", "push a box into a hole"),
        std::tuple(1, "undo-keeps-fill", "undo after a push into a hole")}) {
    ProbeCase trial = case_of(kGamesWithTiles[game], bug);
    trial.hints.legend = *Legend::parse(kGamesWithTiles[game].legend);
    const probe::Report report = trial.report();
    ASSERT_FALSE(report.faults.empty()) << bug << summary_of(report);
    EXPECT_THAT(report.faults[0].situation, HasSubstr(situation)) << summary_of(report);
  }
}

TEST(ProbeRules, ARuleThatIsAssumedHidesNoOtherFault) {
  const probe::Report report = ProbeCase{
      .bugs = "stuck-on-goal",
      .level = {"########", "#     .#", "# @$ O #", "# $$ . #", "#      #",
                "########"}}.report();
  EXPECT_THAT(kinds_in(report), ElementsAre("move-refused")) << summary_of(report);
  EXPECT_THAT(report.assumed_legend, ElementsAre("hole=O"));
}

TEST(ProbeRules, CountsHowManyBoxesAPushMoves) {
  ProbeCase trial{.bugs = "double-push"};
  probe::Report report = trial.report();
  EXPECT_THAT(kinds_in(report), IsEmpty()) << summary_of(report);
  EXPECT_EQ(report.assumed_rules, "push=any");
  EXPECT_TRUE(report.is_guessed);
  trial.level = {"#########", "#       #", "#@$$$ ..#", "#      .#", "#########"};
  report = trial.report();
  EXPECT_THAT(kinds_in(report), IsEmpty()) << summary_of(report);
  EXPECT_EQ(report.assumed_rules, "push=2");
  trial.rules = "push=2";
  EXPECT_EQ(why_unproven(trial.report()), "");
  trial.rules = "push=any";
  EXPECT_THAT(kinds_in(trial.report()), ElementsAre("move-refused"));
}

TEST(ProbeRules, ChecksTheWinOfALevelWithSpareBoxesOrGoals) {
  ProbeCase spare_box{.bugs = "spare-boxes",
                      .level = {"#######", "#     #", "#@$ . #", "# $   #", "#     #", "#######"}};
  const ProbeCase spare_goal{
      .level = {"#######", "#     #", "#@$ . #", "#   . #", "#     #", "#######"}};
  for (const auto& [trial, rule] : {std::pair<ProbeCase, std::string>(spare_box, "win=all-goals"),
                                    {spare_goal, "win=all-boxes"}}) {
    const probe::Report report = trial.report();
    EXPECT_THAT(kinds_in(report), IsEmpty()) << summary_of(report);
    EXPECT_EQ(report.assumed_rules, rule);
    EXPECT_EQ(why_unproven(report), "");
  }
  spare_box.bugs = "none";
  spare_box.rules = "win=all-goals";
  EXPECT_THAT(kinds_in(spare_box.report()), ElementsAre("wrong-win"));
}

TEST(ProbeRules, ATileThatFitsNoRuleIsNeitherAFaultNorAPass) {
  const probe::Report report = ProbeCase{
      .level = {"########", "#     P#", "# @$ . #", "#      #", "#  P   #",
                "########"}}.report();
  EXPECT_THAT(kinds_in(report), IsEmpty()) << summary_of(report);
  EXPECT_THAT(report.unknown_tiles, ElementsAre("P"));
  EXPECT_NE(why_unproven(report), "");
}

TEST(ProbeRules, ABoxCountsOnlyOnAGoalOfItsLabel) {
  // The game takes any goal for a box's own.
  ProbeCase trial{.level = {"#######", "#     #", "#@$ . #", "#     #", "#######"}};
  trial.hints.legend = *Legend::parse("box:red=$,goal:red=.");
  EXPECT_THAT(kinds_in(trial.report()), IsEmpty());
  trial.hints.legend = *Legend::parse("box:red=$,goal:blue=.");
  EXPECT_THAT(kinds_in(trial.report()), ElementsAre("wrong-win"));
}

}  // namespace
}  // namespace sokoscope

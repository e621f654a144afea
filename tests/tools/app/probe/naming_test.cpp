#include <gmock/gmock.h>

#include <set>

#include "tests/tools/app/probe/probe_case.h"

namespace sokoscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::set<std::string> marked_in(const probe::Report& report) {
  std::set<std::string> names;
  for (const probe::SituationResult& each : report.situations) {
    if (each.fault) names.insert(each.name);
  }
  return names;
}

TEST(ProbeNaming, APlayerInAWallIsNoBoxThoughItLooksLikeOne) {
  const probe::Report report = ProbeCase{.bugs = "wall-sum"}.report();
  ASSERT_EQ(report.faults.size(), 1) << summary_of(report);
  EXPECT_THAT(report.faults[0].message, HasSubstr("the player has walked into the wall"));
  EXPECT_EQ(report.faults[0].situation, "from floor, walk into a wall");
  EXPECT_THAT(report.faults[0].cause, HasSubstr("without a test of the next cell"));
}

TEST(ProbeNaming, ACellThatPrintsNothingIsNoNewWall) {
  const probe::Report report = ProbeCase{.bugs = "unprinted-cell"}.report();
  ASSERT_EQ(report.faults.size(), 1) << summary_of(report);
  EXPECT_THAT(report.faults[0].message, HasSubstr("nothing is drawn for the player on goal"));
}

TEST(ProbeNaming, AnUndoThatForgetsOneKindOfPushIsNoShallowCopy) {
  const probe::Report report = ProbeCase{.bugs = "undo-skips-unplacing"}.report();
  ASSERT_THAT(kinds_in(report), ElementsAre("bad-undo")) << summary_of(report);
  const probe::GameFault& fault = report.faults[0];
  EXPECT_EQ(fault.keys, "d d d z");
  EXPECT_EQ(fault.situation, "undo after a push off a goal");
  EXPECT_THAT(fault.trials,
              HasSubstr("It failed after a push off a goal. There was no fault after"));
  EXPECT_EQ(fault.cause, "");
  EXPECT_THAT(marked_in(report), ElementsAre("undo after a push off a goal"));
}

TEST(ProbeNaming, AnUndoAfterARestartIsNoStrayWrite) {
  const probe::Report report = ProbeCase{.bugs = "undo-after-restart"}.report();
  ASSERT_THAT(kinds_in(report), ElementsAre("bad-undo")) << summary_of(report);
  EXPECT_EQ(report.faults[0].situation, "undo after a restart");
  EXPECT_EQ(report.faults[0].moves.size(), 3);
  EXPECT_EQ(report.faults[0].cause, "");
  EXPECT_THAT(marked_in(report), ElementsAre("undo after a restart"));
}

TEST(ProbeNaming, ACauseIsGivenWhereOtherTrialsBearItOut) {
  for (const auto& [bug, cause] : {std::pair("shallow-undo", "shallow copy"),
                                   std::pair("stuck-on-goal", "misses a box on a goal"),
                                   std::pair("bump-in-history", "A blocked move gets an entry")}) {
    const probe::Report report = ProbeCase{.bugs = bug}.report();
    ASSERT_EQ(report.faults.size(), 1) << summary_of(report);
    EXPECT_THAT(report.faults[0].cause, HasSubstr(cause));
  }
  const probe::Report report = ProbeCase{.bugs = "last-column"}.report();
  ASSERT_EQ(report.faults.size(), 1) << summary_of(report);
  EXPECT_EQ(report.faults[0].cause, "");
  EXPECT_THAT(marked_in(report), Not(Contains("from floor, walk onto floor")));
}

ProbeCase game_of_three_levels(std::string_view bugs, GameLook::OnWin on_win) {
  ProbeCase trial{.bugs = bugs,
                  .level = {"######", "#    #", "#@$ .#", "#    #", "######"},
                  .levels = probe::kAllLevels};
  trial.look.on_win = on_win;
  trial.look.later_levels = {
      FaultyGame(bugs, {"#####", "# . #", "#   #", "# $ #", "# @ #", "#####"}),
      FaultyGame(bugs, kTwoBoxes)};
  return trial;
}

TEST(ProbeLaterLevels, ReachWhatTheFirstCannot) {
  for (const auto on_win : {GameLook::OnWin::NextLevel, GameLook::OnWin::AsksToGoOn}) {
    const probe::Report report = game_of_three_levels("merged-boxes", on_win).report();
    SCOPED_TRACE(summary_of(report));
    ASSERT_EQ(report.levels.size(), 3);
    EXPECT_EQ(report.levels[2].board.rows(), kTwoBoxes);
    ASSERT_THAT(kinds_in(report), ElementsAre("box-count"));
    EXPECT_EQ(report.faults[0].level, 3);
    EXPECT_THAT(report.faults[0].keys,
                testing::StartsWith(on_win == GameLook::OnWin::NextLevel ? "d d w w "
                                                                         : "d d Enter w w Enter "));
    EXPECT_FALSE(report.lacks_levels);
  }
}

TEST(ProbeLaterLevels, AreReachedBehindAMenuThatReadsLines) {
  ProbeCase trial = game_of_three_levels("none", GameLook::OnWin::NextLevel);
  trial.look.needs_enter = true;
  trial.look.title = "1. Play\n2. Quit\n> ";
  const probe::Report report = trial.report();
  EXPECT_EQ(report.levels.size(), 3) << summary_of(report);
  EXPECT_THAT(kinds_in(report), IsEmpty());
}

TEST(ProbeLaterLevels, AreAsManyAsWereAskedFor) {
  ProbeCase trial = game_of_three_levels("merged-boxes", GameLook::OnWin::NextLevel);
  trial.levels = 2;
  const probe::Report report = trial.report();
  EXPECT_EQ(report.levels.size(), 2);
  EXPECT_THAT(kinds_in(report), IsEmpty());
  EXPECT_EQ(why_unproven(report), "");
}

TEST(ProbeLaterLevels, ASolvedBoardOrAnEarlierLevelIsNone) {
  ProbeCase trial = game_of_three_levels("none", GameLook::OnWin::Message);
  trial.levels = 2;
  probe::Report report = trial.report();
  EXPECT_EQ(report.levels.size(), 1);
  EXPECT_THAT(why_unproven(report), HasSubstr("not every level")) << summary_of(report);
  trial.look.on_win = GameLook::OnWin::NextLevel;
  trial.look.later_levels = {FaultyGame("none", trial.level)};
  trial.levels = probe::kAllLevels;
  report = trial.report();
  EXPECT_EQ(report.levels.size(), 1);
  EXPECT_EQ(why_unproven(report), "") << summary_of(report);
}

TEST(ProbeStarts, TheRestartKeySavesMostOfThem) {
  ProbeCase trial{.hints = {}};
  const int without_key = trial.report().starts;
  trial.hints.restart_key = screen::TypedKey("r");
  EXPECT_LT(trial.report().starts, without_key * 2 / 3);
}

}  // namespace
}  // namespace sokoscope

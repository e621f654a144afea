#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "tests/tools/app/probe/probe_case.h"

namespace sokoscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(ProbeScreen, UnderstandsEveryLookAndAccusesNone) {
  const Grid walled = Grid::from_rows(kTwoBoxes);
  for (const GameLook& look : game_looks()) {
    const probe::Report report = ProbeCase{look}.report();
    SCOPED_TRACE(std::string(look.name) + ": " + summary_of(report));
    const Grid level =
        look.hides_border ? walled.window({1, 1}, walled.height() - 2, walled.width() - 2) : walled;
    EXPECT_EQ(report.board.rows(), level.rows());
    EXPECT_THAT(kinds_in(report), IsEmpty());
    EXPECT_THAT(report.notes, IsEmpty());
    EXPECT_THAT(gain_of_more_time(report), HasSubstr("one game of 1,100 moves"));
    EXPECT_EQ(why_unproven(report), "");
    EXPECT_EQ(count_of(report, probe::Coverage::NotFound) +
                  count_of(report, probe::Coverage::BehindFault),
              0);
    EXPECT_GT(count_of(report, probe::Coverage::Reached), 80);
  }
}

struct KnownBug {
  std::string_view name;
  std::string_view kind;
  std::size_t fewest_moves;  ///< that show it even where goals are hidden
  bool needs_border = false;
};

constexpr std::array<KnownBug, 19> kKnownBugs{{{"eaten-goal", "goal-changed", 4},
                                               {"dragged-goal", "goal-changed", 4},
                                               {"goal-lost-upward", "goal-changed", 12},
                                               {"swapped-axes", "wrong-direction", 1},
                                               {"upside-down", "wrong-direction", 1},
                                               {"dead-key", "move-refused", 1, true},
                                               {"no-push", "move-refused", 1},
                                               {"stuck-on-goal", "move-refused", 3},
                                               {"last-column", "move-refused", 6, true},
                                               {"ghost-player", "player-count", 1},
                                               {"soft-walls", "wall-changed", 2, true},
                                               {"merged-boxes", "box-count", 3},

                                               {"shallow-undo", "bad-undo", 2},
                                               {"bump-in-history", "bad-undo", 3},
                                               {"shallow-restart", "bad-undo", 2},
                                               {"early-win", "wrong-win", 2},
                                               {"covered-goal-win", "wrong-win", 5},
                                               {"crash", "crash", 4},
                                               {"hang", "hang", 3}}};

/// Each bug in one look, or in all with SOKOSCOPE_ALL_LOOKS set.
TEST(ProbeScreen, FindsEachBugOnceAndByTheFewestMoves) {
  const bool tries_all = std::getenv("SOKOSCOPE_ALL_LOOKS") != nullptr;
  for (std::size_t bug = 0; bug < kKnownBugs.size(); ++bug) {
    for (std::size_t look = 0; look < game_looks().size(); ++look) {
      const KnownBug& known = kKnownBugs[bug];
      const ProbeCase trial{game_looks()[look], known.name};
      if ((!tries_all && (bug + look) % game_looks().size() != 0) ||
          (known.needs_border && trial.look.hides_border)) {
        continue;
      }
      const probe::Report report = trial.report();
      SCOPED_TRACE(std::string(known.name) + " in " + std::string(trial.look.name) + ": " +
                   summary_of(report));
      EXPECT_THAT(kinds_in(report), ElementsAre(known.kind));
      if (report.faults.empty()) continue;
      EXPECT_LE(report.faults[0].moves.size(), known.fewest_moves);
    }
  }
}

TEST(ProbeScreen, AFaultHoldsItsKeysAndBoards) {
  const probe::Report report = ProbeCase{look_named("lines"), "stuck-on-goal"}.report();
  EXPECT_EQ(report.start_keys, "1");
  EXPECT_EQ(report.keys, "up=w+Enter,down=s+Enter,left=a+Enter,right=d+Enter");
  EXPECT_EQ(report.legend, "floor=.,wall=X,player=i,box=b,goal=_,box-on-goal=B");
  ASSERT_EQ(report.faults.size(), 1);
  const probe::GameFault& fault = report.faults[0];
  EXPECT_EQ(fault.keys, "d+Enter d+Enter d+Enter");
  EXPECT_EQ(fault.before().rows()[2], "#   @* #");
  EXPECT_EQ(fault.expected.rows()[2], "#    +$#");
  EXPECT_EQ(fault.actual, fault.before());
  EXPECT_GT(count_of(report, probe::Coverage::BehindFault), 0);
}

TEST(ProbeScreen, GoesOnPastAFaultToTheOthers) {
  EXPECT_THAT(kinds_in(ProbeCase{.bugs = "eaten-goal+merged-boxes+shallow-undo+crash"}.report()),
              UnorderedElementsAre("goal-changed", "box-count", "bad-undo", "crash"));
}

TEST(ProbeScreen, AStepThatIsMadeTwiceIsNotTakenForAWiderCell) {
  for (const std::string_view look : {"plain", "twice"}) {
    const probe::Report report = ProbeCase{look_named(look), "long-step"}.report();
    EXPECT_EQ(report.board.rows(), kTwoBoxes) << look;
    EXPECT_THAT(kinds_in(report), Contains("illegal-step")) << look;
  }
}

TEST(ProbeScreen, AWinThatIsLateOrSometimesMissedIsAFault) {
  FaultyGame::Rows level = kTwoBoxes;
  level[2] = "# @$.  #";
  for (const std::string_view bug : {"late-win", "drifting-count"}) {
    EXPECT_THAT(kinds_in(ProbeCase{.bugs = bug, .level = level}.report()), ElementsAre("wrong-win"))
        << bug;
  }
}

TEST(ProbeScreen, AGameThatShowsNoWinHasAFaultInEveryLook) {
  for (const GameLook& look : game_looks()) {
    const probe::Report report = ProbeCase{look, "no-win"}.report();
    ASSERT_THAT(kinds_in(report), ElementsAre("wrong-win")) << look.name << summary_of(report);
    EXPECT_THAT(report.faults[0].message, HasSubstr("shows no win"));
  }
  const ProbeCase one_box{.bugs = "no-win", .level = {"#######", "#@ $ .#", "#######"}};
  EXPECT_THAT(kinds_in(one_box.report()), ElementsAre("wrong-win"));
}

TEST(ProbeScreen, AWinMayBeShownWithNoKnownWord) {
  // Other words; known words in a new order; a sign; a banner; a colour; a wall that changes.
  for (const char* message : {"Hienoa!\n", "\x1b[Hsolved not \n", "\x1b[1;20H:)", "1 1 1\n",
                              "\x1b[H\x1b[32mnot solved\x1b[m", "\x1b[2;1H\x1b[31m#\x1b[m"}) {
    ProbeCase trial;
    trial.look.above = "not solved\n";
    trial.look.on_win = GameLook::OnWin::Message;
    trial.look.win_message = message;
    const probe::Report report = trial.report();
    EXPECT_THAT(kinds_in(report), IsEmpty()) << message;
    EXPECT_THAT(report.notes, Contains(HasSubstr("taken for a win"))) << message;
  }
}

TEST(ProbeScreen, ASpareBoxInACornerExcusesNoFault) {
  const ProbeCase trial{.bugs = "push-restarts",
                        .level = {"########",  //
                                  "#$     #",  //
                                  "#  @   #",  //
                                  "#  $$ .#",  //
                                  "#      #",  //
                                  "#     .#",  //
                                  "########"},
                        .hints = {.legend = *Legend::parse("box=$")}};
  const probe::Report report = trial.report();
  ASSERT_FALSE(report.faults.empty()) << summary_of(report);
  EXPECT_EQ(report.faults[0].actual, report.board);
}

TEST(ProbeScreen, PlaysLongEnoughToOverrunAHistory) {
  const probe::Report report = ProbeCase{.bugs = "short-history", .wandering = 100'000}.report();
  ASSERT_THAT(kinds_in(report), ElementsAre("crash"));
  EXPECT_LT(report.faults[0].moves.size(), 220);
}

TEST(ProbeScreen, AHistoryOfAThousandMovesIsOverrunAndNoSituationIsBlamed) {
  const probe::Report report = ProbeCase{.bugs = "long-history", .wandering = 100'000}.report();
  ASSERT_THAT(kinds_in(report), ElementsAre("crash"));
  EXPECT_THAT(report.faults[0].trials, HasSubstr("no fault at other times"));
  EXPECT_EQ(report.faults[0].cause, "");
  for (const probe::SituationResult& each : report.situations)
    EXPECT_FALSE(each.fault) << each.name;
}

TEST(ProbeScreen, ACapOnUndoIsNoFault) {
  const probe::Report report = ProbeCase{.bugs = "one-undo", .wandering = 100'000}.report();
  EXPECT_THAT(kinds_in(report), IsEmpty());
  EXPECT_THAT(report.notes, ElementsAre(HasSubstr("Undo takes back only")));
}

TEST(ProbeScreen, WaitsForAGameThatAnswersLate) {
  for (const screen::Attention at_rest : {screen::Attention::Busy, screen::Attention::Reading}) {
    ProbeCase trial{.timing = {at_rest, 250}};
    EXPECT_THAT(kinds_in(trial.report()), IsEmpty());
    for (const auto& [bug, kind] :
         {std::pair("merged-boxes", "box-count"), std::pair("hang", "hang")}) {
      trial.bugs = bug;
      EXPECT_THAT(kinds_in(trial.report()), ElementsAre(kind));
    }
  }
}

TEST(ProbeScreen, FindsGoalsThatAreCoveredAtTheStart) {
  const FaultyGame::Rows level{"#######",  //
                               "#*    #",  //
                               "# +*$ #",  //
                               "#     #",  //
                               "#######"};
  for (const std::string_view look : {"plain", "padded", "colours", "own-symbols"}) {
    const probe::Report report = ProbeCase{.look = look_named(look), .level = level}.report();
    EXPECT_EQ(report.board.rows(), level) << look;
    EXPECT_THAT(kinds_in(report), IsEmpty()) << look;
  }
}

TEST(ProbeScreen, UnderstandsTheSmallestLevels) {
  for (const FaultyGame::Rows& level :
       {FaultyGame::Rows{"#######", "#@ $ .#", "#######"},

        FaultyGame::Rows{"#####", "#@$.#", "#   #", "#####"},
        FaultyGame::Rows{"###", "#.#", "#$#", "# #", "#@#", "###"}}) {
    for (const std::string_view look : {"plain", "twice", "padded"}) {
      const probe::Report report = ProbeCase{.look = look_named(look), .level = level}.report();
      EXPECT_EQ(report.board.rows(), level) << look;
      EXPECT_THAT(kinds_in(report), IsEmpty()) << look;
    }
  }
}

TEST(ProbeScreen, GoesOnFromALevelThatOnePushWinsOrSaysThatItIsTooSmall) {
  ProbeCase trial{.level = {"#####", "#@$.#", "#####"}};
  EXPECT_THAT(trial.failure().error.message, HasSubstr("larger level"));
  trial.look.on_win = GameLook::OnWin::NextLevel;
  const probe::Report report = trial.report();
  EXPECT_EQ(report.start_keys, "");
  ASSERT_EQ(report.levels.size(), 1);
  EXPECT_EQ(report.levels[0].number, 2);
  EXPECT_EQ(report.levels[0].keys, "d");
  EXPECT_THAT(report.notes, Contains(HasSubstr("Level 1 was not checked")));
  EXPECT_THAT(kinds_in(report), IsEmpty());
}

TEST(ProbeScreen, OtherKeysAreAskedForAndNotAccused) {
  for (const std::array<std::string_view, 4> keys :
       {std::array<std::string_view, 4>{"i", "k", "j", "l"}, {"e", "s", "x", "d"}}) {
    ProbeCase trial;
    trial.look.keys = keys;
    const screen::ProbeFailure failure = trial.failure();
    EXPECT_THAT(failure.screen, Contains("# @$ . #"));
    EXPECT_THAT(failure.tried, Contains("up=k,down=j,left=h,right=l"));
    EXPECT_THAT(failure.remedies, Contains(screen::Remedy::Keys));
    trial.hints.keys = {screen::TypedKey(keys[0]), screen::TypedKey(keys[3]),
                        screen::TypedKey(keys[1]), screen::TypedKey(keys[2])};
    EXPECT_THAT(kinds_in(trial.report()), IsEmpty());
  }
}

TEST(ProbeScreen, AMenuThatIsNotUnderstoodIsGivenUpSoon) {
  /// It polls for keys, and each changes a line of it or does nothing.
  struct Menu : screen::GameConsole {
    Result<screen::ConsoleView> start() override { return wait(300); }
    screen::ConsoleView press(const screen::TypedKey& key) override {
      if (echoes) last_key = key.text();
      return wait(1);
    }
    screen::ConsoleView wait(int milliseconds) override {
      total_ms += std::max(milliseconds, 1);
      return {screen::screen_of_lines({"Play", "Quit", "No such choice: " + last_key}),
              screen::Attention::Busy, false, std::max(milliseconds, 1)};
    }
    bool echoes = true;
    std::string last_key;
    int total_ms = 0;
  } menu;
  const screen::LearnedGame learned = screen::learn_game(menu, {});
  EXPECT_THAT(learned.failure.remedies, Contains(screen::Remedy::StartKeys));
  EXPECT_LT(menu.total_ms, 35'000);
  menu = {};
  menu.echoes = false;
  EXPECT_FALSE(screen::learn_game(menu, {}).game);
  EXPECT_LT(menu.total_ms, 18'000);
}

TEST(ProbeScreen, TheLegendThatWasLearnedCanBeGivenAndAnotherOverrulesIt) {
  ProbeCase trial{look_named("colours")};
  const probe::Report learned = trial.report();
  EXPECT_THAT(learned.legend, HasSubstr("wall=on-blue"));
  trial.hints.legend = *Legend::parse(learned.legend);
  EXPECT_EQ(trial.report().board, learned.board);
  trial.hints.legend = *Legend::parse("wall=on-red");
  EXPECT_EQ(trial.report().board.rows()[2], "# @$ # #");
}

TEST(ProbeScreen, ASeedGivesTheSameRunAgain) {
  const auto inputs_with = [](std::uint64_t seed) {
    return ProbeCase{.seed = seed}.report().inputs;
  };
  EXPECT_EQ(inputs_with(5), inputs_with(5));
  EXPECT_NE(inputs_with(5), inputs_with(6));
}

}  // namespace
}  // namespace sokoscope

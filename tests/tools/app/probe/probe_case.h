#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "core/probe/probe.h"
#include "core/screen/learn.h"
#include "tests/tools/app/probe/simulated_console.h"

namespace sokoscope {

inline const GameLook& look_named(std::string_view name) {
  return *std::ranges::find(game_looks(), name, &GameLook::name);
}

/// It has few enough positions for a quick search, and a way to nearly every situation.
inline const FaultyGame::Rows kTwoBoxes{"########",  //
                                        "#   #  #",  //
                                        "# @$ . #",  //
                                        "#  $ . #",  //
                                        "#      #",  //
                                        "#      #",  //
                                        "########"};

struct ProbeCase {
  GameLook look = look_named("plain");
  std::string_view bugs = "none";
  FaultyGame::Rows level = kTwoBoxes;
  SimulatedConsole::Timing timing;
  screen::GameHints hints{.undo_key = screen::TypedKey("z"), .restart_key = screen::TypedKey("r")};
  int wandering = 150;  ///< how often it may be asked for
  std::uint64_t seed = 1;
  std::string_view rules{};
  int levels = 1;

  screen::ProbeFailure failure() const {
    SimulatedConsole console(look, FaultyGame(bugs, level), timing);
    return screen::learn_game(console, hints).failure;
  }

  probe::Report report() const {
    SimulatedConsole console(look, FaultyGame(bugs, level), timing);
    const screen::LearnedGame learned = screen::learn_game(console, hints);
    if (!learned.game) {
      ADD_FAILURE() << learned.failure.error.message;
      return {};
    }
    int left = wandering;
    probe::Report report = *probe::probe(*learned.game, {.seed = seed,
                                                         .rules = *Ruleset().with(rules),
                                                         .labels = hints.legend.labels(),
                                                         .levels = levels,
                                                         .may_wander = [&] { return --left > 0; }});
    learned.game->describe(report);
    return report;
  }
};

inline std::vector<std::string> kinds_in(const probe::Report& report) {
  std::vector<std::string> kinds;
  kinds.reserve(report.faults.size());
  for (const probe::GameFault& fault : report.faults) kinds.push_back(fault.kind);
  return kinds;
}

inline std::string summary_of(const probe::Report& report) {
  std::string text = report.legend + ' ' + report.rules + unknown_tiles_in_words(report) + '\n';
  for (const probe::GameFault& fault : report.faults)
    text += fault.message + " when " + fault.when() + ": " + fault.keys + '\n';
  for (const std::string& note : report.notes) text += note + '\n';
  return text;
}

inline int count_of(const probe::Report& report, probe::Coverage coverage) {
  return static_cast<int>(
      std::ranges::count(report.situations, coverage, &probe::SituationResult::coverage));
}

}  // namespace sokoscope

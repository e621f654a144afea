#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "core/probe/probe.h"
#include "core/screen/hints.h"
#include "core/screen/screen.h"
#include "tools/host/process.h"

namespace sokoscope {

// With no limit given, a run has the first of these for each level. If the game is understood and
// has no fault by then, it has the second to finish, so that a slow machine does not fail a right
// game.
inline constexpr int kUsualProbeSeconds = 60;
inline constexpr int kLongestProbeSeconds = 300;

struct ProbeOptions {
  Launch launch;
  screen::GameHints hints;  ///< for a game on a terminal
  Ruleset rules;
  int levels = 1;
  std::optional<double> seconds;
  std::uint64_t seed = 1;
  bool speaks_protocol = false;  ///< on pipes; of the hints, only the legend then counts
  bool is_in_place = false;      ///< it runs in its own folder, and not in a copy
};

/// Both are called on the thread of the run, and often.
struct ProbeListener {
  std::function<void(probe::Stage, const probe::Report&)> on_progress;
  std::function<void(const screen::Screen&)> on_screen;
};

/// A report, or why there is none.
struct ProbeOutcome {
  std::optional<probe::Report> report;
  screen::ProbeFailure failure;
};

/// Starts the game as often as it takes to learn it and to probe it. It returns
/// within a moment of `stop` or of the time limit, and leaves no process and no file behind.
ProbeOutcome probe_game(const ProbeOptions& options, const ProbeListener& listener = {},
                        const std::stop_token& stop = {});

}  // namespace sokoscope

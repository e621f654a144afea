#pragma once

#include <functional>
#include <stop_token>

#include "core/debug/probe/probe.h"
#include "core/debug/screen/hints.h"
#include "core/debug/screen/screen.h"
#include "tools/host/process.h"

namespace sokoscope {

struct ProbeOptions {
  Launch launch;
  GameHints hints;  ///< for a game on a terminal
  double seconds = 60;
  std::uint64_t seed = 1;
  bool speaks_protocol = false;  ///< on pipes; of the hints, only the legend then counts
};

/// Both are called on the thread of the run, and often.
struct ProbeListener {
  std::function<void(ProbeStage, const ProbeReport&)> on_progress;
  std::function<void(const Screen&)> on_screen;
};

/// A report, or why there is none.
struct ProbeOutcome {
  std::optional<ProbeReport> report;
  ProbeFailure failure;
};

/// Starts the game as often as it takes to learn it and to probe it. It returns
/// within a moment of `stop` or of the time limit, and leaves no process and no file behind.
ProbeOutcome probe_game(const ProbeOptions& options, const ProbeListener& listener = {},
                        const std::stop_token& stop = {});

}  // namespace sokoscope

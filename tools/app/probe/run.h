#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "core/pixels/tile_sheet.h"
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

/// A game in a window or on a page is slower to play, and has this in the place of the first.
inline constexpr int kUsualWindowSeconds = 110;

struct ProbeOptions {
  Launch launch;
  std::filesystem::path page;  ///< of a game for the browser, in the place of a command
  screen::GameHints hints;
  Ruleset rules;
  int levels = 1;
  std::optional<double> seconds;
  std::uint64_t seed = 1;
  bool speaks_protocol = false;  ///< on pipes; of the hints, only the legend then counts
  bool is_in_place = false;      ///< it runs in its own folder, and not in a copy
};

/// All are called on the thread of the run.
struct ProbeListener {
  std::function<void(probe::Stage, const probe::Report&)> on_progress;
  std::function<void(const screen::Screen&)> on_screen;
  std::function<void(const Screenshot&)> on_picture;
  std::function<void(const pixels::TileSheet&)> on_tiles;
};

/// A report, or why there is none.
struct ProbeOutcome {
  std::optional<probe::Report> report;
  screen::ProbeFailure failure;
  pixels::TileSheet sheet;  ///< of a game in a window or on a page
};

/// Starts the game as often as it takes to learn it and to probe it. It returns
/// within a moment of `stop` or of the time limit, and leaves no process and no file behind.
ProbeOutcome probe_game(const ProbeOptions& options, const ProbeListener& listener = {},
                        const std::stop_token& stop = {});

}  // namespace sokoscope

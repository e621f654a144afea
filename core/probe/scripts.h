#pragma once

#include "core/probe/report.h"
#include "core/probe/steering.h"

namespace sokoscope::probe {

/// A situation that takes more than one move to tell: undo, restart or a win, in some state.
struct Script {
  struct Run {
    InputList inputs;  ///< from the start

    /// The inputs that it is about. A fault at another is none of this situation's.
    std::size_t first_own = 0;
    std::size_t last_own = SIZE_MAX;
  };

  std::string name;
  std::optional<Direction> direction;
  std::vector<Run> runs;  ///< none where no way to it is known
  bool needs_undo = false;
  bool needs_restart = false;
  bool needs_win = false;
  bool is_optional = false;  ///< only games with rules of their own have it
};

/// The same names in the same order for every level. Those that win come last, since a game may
/// remember a win. Runs with undo or restart end at the start where they can.
std::vector<Script> scripts_for(const ProbeLevel& level, const Itinerary& itinerary,
                                const std::function<bool()>& keep_going);

}  // namespace sokoscope::probe

#pragma once

#include "core/probe/report.h"
#include "core/probe/steering.h"

namespace sokoscope::probe {

/// A situation that takes more than one move to tell: undo, restart or a win, in some state.
struct Script {
  std::string name;
  std::optional<Direction> direction;
  std::vector<InputList> runs;  ///< each from the start; none where no way to it is known
  bool needs_undo = false;
  bool needs_restart = false;
  bool needs_win = false;
};

/// The same names in the same order for every level. Those that win come last, since a game may
/// remember a win. Runs with undo or restart end at the start where they can.
std::vector<Script> scripts_for(const ProbeLevel& level, const Itinerary& itinerary,
                                const std::function<bool()>& keep_going);

}  // namespace sokoscope::probe

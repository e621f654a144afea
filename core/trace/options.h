#pragma once

#include <optional>

#include "core/format/legend.h"
#include "core/format/moves/moves.h"

namespace sokoscope::trace {

/// How a game's log is to be read.
struct TraceOptions {
  Legend legend;
  int rows = 0;        ///< of a frame, where nothing separates frames; 0 where something does
  int cell_width = 1;  ///< in columns of a terminal
  bool hidden_goals = false;  ///< the game shows no goal under a box or the player
  std::optional<int> undo_limit;
  MoveSpelling directions{};  ///< of the `move:` lines
  Ruleset rules{};

  bool operator==(const TraceOptions&) const = default;
};

}  // namespace sokoscope::trace

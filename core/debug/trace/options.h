#pragma once

#include <optional>

#include "core/format/legend.h"

namespace sokoscope {

/// How a game's log is to be read; each field is a flag of `sokoscope trace`.
struct TraceOptions {
  Legend legend;
  int rows = 0;        ///< of a frame, where nothing separates frames; 0 where something does
  int cell_width = 1;  ///< in columns of a terminal
  bool hidden_goals = false;  ///< the game shows no goal under a box or the player
  std::optional<int> undo_limit;

  bool operator==(const TraceOptions&) const = default;
};

}  // namespace sokoscope

#pragma once

#include <optional>

#include "core/analysis/deadlock.h"
#include "core/model/frames.h"

namespace sokoscope::replay {

/// Finds the deadlocks of one run of Frames. The finder's tables are made anew only for a grid that
/// play could not reach from the last, as happens in traces.
class DeadlockWatch {
 public:
  /// Whether the tests say anything of such a grid: it has one player, and in classic play as many
  /// boxes as goals.
  static bool can_judge(const Grid& grid);

  /// None, too, where they do not. The frames must outlive the watch.
  std::optional<Deadlock> find(const Frames& frames, int frame);
  std::optional<Deadlock> find(const Grid& grid, DeadlockKind deepest = DeadlockKind::Corral);

 private:
  Grid scenery_of(Grid grid) const;

  std::optional<Board> board_;
  SquareSet area_;
  Grid scenery_;
  std::optional<DeadlockFinder> finder_;
};

}  // namespace sokoscope::replay

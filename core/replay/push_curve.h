#pragma once

#include <functional>
#include <vector>

#include "core/model/line.h"
#include "core/replay/pushes_needed.h"

namespace sokoscope::replay {

/// The pushes still needed, along a line.
///
/// The pushes made plus those needed can only rise from one frame to the next. So a lower bound on
/// that total holds for all later frames and a win for all earlier ones, and a few points tell of
/// every frame of a long line.
struct PushCurve {
  struct Point {
    int first_frame = 0;  ///< these frames are alike
    int last_frame = 0;
    PushesNeeded total;
  };

  /// Moves that are proven to have made the shortest win longer, and the pushes that it took to
  /// make up for them.
  struct Waste {
    int first_frame = 0;
    int last_frame = 0;
    int pushes = 0;
    bool is_exact = true;  ///< else at least that many
  };

  std::vector<Point> points;  ///< ascending
  std::vector<Waste> wastes;  ///< ascending and apart

  /// `frames` are those of the line.
  PushesNeeded at(const Frames& frames, int frame) const;
  const Waste* waste_at(int frame) const;

  /// The first waste that ends in `frame` or later; null where there is none.
  const Waste* waste_from(int frame) const;

  /// Of the frames from `first` to `last`, one that was looked at itself; else `first`.
  int best_known_frame(int first, int last) const;
};

/// Bisects the line wherever the total may rise, at a few thousand points at most. `limits` are as
/// for a PushCounter. `on_progress` is called now and then, on the same thread.
PushCurve chart_pushes_needed(const Line& line, const SolverLimits& limits,
                              const std::function<void(const PushCurve&)>& on_progress = {});

}  // namespace sokoscope::replay

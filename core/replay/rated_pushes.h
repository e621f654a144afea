#pragma once

#include <functional>
#include <vector>

#include "core/replay/pushes_needed.h"

namespace sokoscope::replay {

/// A push that the player can walk to and make.
struct RatedPush {
  Cell box;  ///< the one that the player touches
  Direction direction = Direction::Up;
  PushesNeeded needed;       ///< to win by way of this push, which counts too
  bool is_wasteful = false;  ///< it wins, but another is proven to win in fewer pushes
};

using OnRatedPushes = std::function<void(const std::vector<RatedPush>&)>;

/// Every push of a position, under any rules. `limits` are as for a PushCounter. `on_progress` is
/// called, on the same thread, whenever more is known. `known` is what is proven of `position`.
std::vector<RatedPush> rate_pushes(const Board& board, const Position& position,
                                   const SolverLimits& limits, PushesNeeded known = {},
                                   const OnRatedPushes& on_progress = {});

/// The walk to one of those pushes, and the push.
Moves moves_for(const Board& board, const Position& position, const RatedPush& push);

}  // namespace sokoscope::replay

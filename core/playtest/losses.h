#pragma once

#include <functional>

#include "core/playtest/attempts.h"
#include "core/solver/solver.h"

namespace sokoscope {

/// Gives each line of the attempts its `loss`, where one can be proven. All lines get a small
/// search before any gets a larger one, so that one hard position does not use up the time;
/// `on_round` is called after each such round. `limits.nodes` holds for each position, and
/// `limits.keep_going` ends the whole work.
void find_losses(const Grid& grid, std::span<Attempt> attempts, const SolverLimits& limits,
                 const std::function<void()>& on_round = {});

/// A push that turned a position that could be won into one that cannot.
struct LosingPush {
  Cell box;  ///< before the push
  Direction direction = Direction::Up;
  int attempts = 0;  ///< in which it did, whether or not it was then undone

  // Where to see it: if there is one, in an attempt that ended lost by it.
  int attempt = 0;
  int line = 0;

  /// No box moved, as onto ice or off a plate; `box` is then where the player stood.
  bool is_walk = false;
};

/// After `find_losses`. The push at which most attempts were lost comes first.
std::vector<LosingPush> losing_pushes(const Grid& grid, std::span<const Attempt> attempts);

}  // namespace sokoscope

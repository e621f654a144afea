#pragma once

#include <cstdint>

#include "core/solver/solver.h"

namespace sokoscope {

/// The length of some moves as one number: what the objective counts first, then the other count.
/// Lengths can be added.
using Length = std::int64_t;

constexpr Length length_of(Objective objective, std::int64_t moves, std::int64_t pushes) {
  return objective == Objective::FewestMoves ? (moves << 32) + pushes : (pushes << 32) + moves;
}

}  // namespace sokoscope

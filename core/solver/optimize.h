#pragma once

#include <span>

#include "core/solver/solver.h"

namespace sokoscope {

struct Optimized {
  Moves solution;  ///< replayed by the rules, and never worse than the one given

  /// The limit that ended the work; None if the optimizer ran out of things to try. Neither says
  /// that the solution is the shortest: only `solve` proves that.
  Shortage shortage = Shortage::None;
  std::uint64_t nodes = 0;
};

/// Shortens `solution` until a limit is reached, and gives the best that it has by then.
/// FewestMoves compares by moves, then pushes; FewestPushes by pushes, then moves; AnySolution only
/// tidies, which is quick. None if `solution` does not solve the level from `start`.
std::optional<Optimized> optimize(const Board& board, const Position& start,
                                  std::span<const Direction> solution, const SolverLimits& limits,
                                  Objective objective = Objective::FewestMoves);

}  // namespace sokoscope

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "core/model/board.h"

namespace sokoscope {

enum class Objective : std::uint8_t { AnySolution, FewestPushes, FewestMoves };

struct SolverLimits {
  std::optional<std::uint64_t> nodes;
  std::size_t memory_bytes = std::size_t{1} << 30;

  /// Asked every millisecond or so, on boards of any size, with the nodes searched so far; false
  /// ends the search. Time limits, progress and cancelling all go through it: core has no clock.
  std::function<bool(std::uint64_t nodes)> keep_going;

  /// How many threads besides its own the search may have by now; asked now and then. They are used
  /// on hard levels only, and not under a node limit, which keeps such runs reproducible. All calls
  /// of both functions come from the caller's thread.
  std::function<int()> spare_threads;
};

enum class Verdict : std::uint8_t {
  Solved,      ///< the solution has been replayed by the rules
  Unsolvable,  ///< proven by a sound deadlock test, or by a search that was exhausted
  Unknown,
};

/// Why a verdict is Unknown.
enum class Shortage : std::uint8_t { None, Stopped, Nodes, Memory };

struct SolverOutcome {
  Verdict verdict = Verdict::Unknown;
  Shortage shortage = Shortage::None;
  Moves solution;
  std::uint64_t nodes = 0;
};

/// Searches from any position of any board, by its rules: open borders, decoration and unequal
/// counts are judged by the rules of play. A position that is already won is Solved with no moves.
SolverOutcome solve(const Board& board, const Position& position, const SolverLimits& limits,
                    Objective objective = Objective::AnySolution);

}  // namespace sokoscope

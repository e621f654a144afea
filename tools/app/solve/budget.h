#pragma once

#include <chrono>
#include <optional>
#include <stop_token>

#include "core/solver/solver.h"

namespace sokoscope {

/// What one search may spend.
struct SearchBudget {
  double seconds = 10;  ///< of wall time
  std::optional<std::uint64_t> nodes;
  std::size_t memory_bytes = std::size_t{1} << 30;
};

/// Told the nodes searched so far, five times a second, on the search's thread.
using OnSearchProgress = std::function<void(std::uint64_t nodes)>;

/// Limits for the solver, the optimizer or an analysis. The clock starts now, and the search also
/// ends once `stop` is requested.
SolverLimits limits_of(const SearchBudget& budget, std::stop_token stop = {},
                       OnSearchProgress on_progress = {});

/// Counts from when it was made.
class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point began_ = Clock::now();
};

}  // namespace sokoscope

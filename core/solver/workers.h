#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <optional>
#include <vector>

#include "core/solver/strategies/portfolio.h"

namespace sokoscope {

/// Worker threads, each of which runs a portfolio for the same position. They share nothing but the
/// memory limit, and are stopped when this is destroyed.
class SolverWorkers {
 public:
  /// All three must outlive this.
  SolverWorkers(const Board& board, const Position& position, Budget& budget);
  SolverWorkers(const SolverWorkers&) = delete;
  ~SolverWorkers();

  int size() const { return static_cast<int>(searches_.size()); }

  /// Does nothing where the system gives no more threads.
  void start(std::vector<StrategySpec> specs);

  /// The answer of a thread that has one. Throws what a thread has thrown.
  std::optional<SearchAnswer> answer();

 private:
  SearchAnswer search(const std::vector<StrategySpec>& specs);

  const Board& board_;
  const Position& position_;
  Budget& budget_;
  std::atomic<bool> should_stop_ = false;
  std::atomic<std::uint64_t> nodes_ = 0;  ///< not yet added to the budget's
  std::vector<std::future<SearchAnswer>> searches_;
};

}  // namespace sokoscope

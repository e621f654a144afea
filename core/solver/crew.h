#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <optional>
#include <vector>

#include "core/solver/strategies/portfolio.h"

namespace sokoscope {

/// Runs portfolios for one position on threads of their own. They share nothing but the memory
/// limit, and end with the crew.
class Crew {
 public:
  /// All three must outlive the crew.
  Crew(const Board& board, const Position& position, Budget& budget);
  Crew(const Crew&) = delete;
  ~Crew();

  int size() const { return static_cast<int>(searches_.size()); }

  /// Does nothing where the system gives no more threads.
  void start(std::vector<Role> roles);

  /// The answer of a thread that has one. Throws what a thread has thrown.
  std::optional<Answer> answer();

 private:
  Answer search(const std::vector<Role>& roles);

  const Board& board_;
  const Position& position_;
  Budget& budget_;
  std::atomic<bool> is_dismissed_ = false;
  std::atomic<std::uint64_t> nodes_ = 0;  ///< not yet added to the budget's
  std::vector<std::future<Answer>> searches_;
};

}  // namespace sokoscope

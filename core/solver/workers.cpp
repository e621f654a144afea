#include "core/solver/workers.h"

#include <system_error>
#include <utility>

namespace sokoscope {

SolverWorkers::SolverWorkers(const Board& board, const Position& position, Budget& budget)
    : board_(board), position_(position), budget_(budget) {}

SolverWorkers::~SolverWorkers() {
  should_stop_ = true;
  searches_.clear();
}

void SolverWorkers::start(std::vector<StrategySpec> specs) {
  try {
    searches_.push_back(
        std::async(std::launch::async, &SolverWorkers::search, this, std::move(specs)));
  } catch (const std::system_error&) {
    // The caller's own strategies are complete without these.
  }
}

std::optional<SearchAnswer> SolverWorkers::answer() {
  budget_.add_nodes(nodes_.exchange(0));
  for (std::future<SearchAnswer>& search : searches_) {
    if (search.wait_for(std::chrono::seconds(0)) == std::future_status::ready) return search.get();
  }
  return std::nullopt;
}

SearchAnswer SolverWorkers::search(const std::vector<StrategySpec>& specs) {
  std::uint64_t reported = 0;
  const SolverLimits limits{.memory_bytes = budget_.memory_limit(),
                            .keep_going = [&](std::uint64_t nodes) {
                              nodes_ += nodes - std::exchange(reported, nodes);
                              return !should_stop_;
                            }};
  Budget budget(limits, &budget_);
  const Task task = task_of(board_, position_, budget).value();
  Portfolio portfolio(task, specs, budget);
  while (true) {
    if (std::optional<SearchAnswer> answer = portfolio.take_turn()) return *answer;
  }
}

}  // namespace sokoscope

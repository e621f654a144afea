#include "core/solver/crew.h"

#include <system_error>
#include <utility>

namespace sokoscope {

Crew::Crew(const Board& board, const Position& position, Budget& budget)
    : board_(board), position_(position), budget_(budget) {}

Crew::~Crew() {
  is_dismissed_ = true;
  searches_.clear();
}

void Crew::start(std::vector<Role> roles) {
  try {
    searches_.push_back(std::async(std::launch::async, &Crew::search, this, std::move(roles)));
  } catch (const std::system_error&) {
    // The caller's own strategies are complete without these.
  }
}

std::optional<Answer> Crew::answer() {
  budget_.add_nodes(nodes_.exchange(0));
  for (std::future<Answer>& search : searches_) {
    if (search.wait_for(std::chrono::seconds(0)) == std::future_status::ready) return search.get();
  }
  return std::nullopt;
}

Answer Crew::search(const std::vector<Role>& roles) {
  std::uint64_t reported = 0;
  const SolverLimits limits{.memory_bytes = budget_.memory_limit(),
                            .keep_going = [&](std::uint64_t nodes) {
                              nodes_ += nodes - std::exchange(reported, nodes);
                              return !is_dismissed_;
                            }};
  Budget budget(limits, &budget_);
  const Task task = task_of(board_, position_, budget).value();
  Portfolio portfolio(task, roles, budget);
  while (true) {
    if (std::optional<Answer> answer = portfolio.take_turn()) return *answer;
  }
}

}  // namespace sokoscope

#include "core/solver/optimal/search_end.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// Most small levels are solved before the tables of the deeper tests would pay off.
constexpr int kPositionsWithoutTests = 1'000;

/// Where the tests drop fewer positions than one in this many, they are only sampled.
constexpr std::int64_t kTestsPerDrop = 30;
constexpr int kPositionsPerIdleTest = 16;

}  // namespace

SearchEnd::SearchEnd(const Subproblem& problem, Graph& graph, Budget& budget, Square player,
                     Symmetries& symmetries)
    : explorer_(problem, graph, budget, player, &symmetries),
      to_far_end_(problem, budget, problem.target_pieces, Stances::kind_for(problem)),
      queue_(&budget) {}

SearchEnd::Bounds SearchEnd::measure(Stances& stances, SearchEnd& opposite) {
  const SearchState& state = explorer_.state();
  const std::span<const int> boxes = stances.of(state.pieces(), state.player());
  const int ahead = to_far_end_.bound(boxes);
  if (ahead >= Assignment::kImpossible) return {.ahead = Assignment::kImpossible};
  explorer_.budget().spend(100 + 20 * std::ssize(boxes));
  return {ahead, opposite.to_far_end_.bound(boxes)};
}

bool SearchEnd::is_lost(int node) {
  if (++examined_ <= kPositionsWithoutTests) return false;
  if (test_credit_ < 0 && examined_ % kPositionsPerIdleTest != 0) return false;
  const bool is_dropped = !explorer_.survives(node, DeadlockCheck::PassedAll);
  test_credit_ = std::max(test_credit_ + (is_dropped ? kTestsPerDrop : -1), -kTestsPerDrop);
  return is_dropped;
}

void SearchEnd::add(Waiting waiting, Bounds bounds) {
  queue_[{2 * waiting.cost + bounds.ahead - bounds.behind, -waiting.cost}].push_back(
      waiting.number);
  ++waiting_;
}

SearchEnd::Waiting SearchEnd::take() {
  const auto first = queue_.begin();
  const Waiting taken{first->second.back(), -first->first.second};
  first->second.pop_back();
  --waiting_;
  if (first->second.empty()) queue_.erase(first);
  return taken;
}

int SearchEnd::bound_with(const SearchEnd& opposite) const {
  if (queue_.empty() || opposite.queue_.empty()) return kNoWay;
  return (queue_.begin()->first.first + opposite.queue_.begin()->first.first + 1) / 2;
}

}  // namespace sokoscope

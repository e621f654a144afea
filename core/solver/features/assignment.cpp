#include "core/solver/features/assignment.h"

#include <algorithm>
#include <numeric>

namespace sokoscope {
namespace {

constexpr int kMostAssignedBoxes = 512;
constexpr int kMostCosts = 1 << 22;

/// The cost of a box that cannot reach a target. Other costs are capped so that their sum stays
/// below this; a capped cost is still a lower bound.
constexpr int kUnreachable = 1 << 19;

}  // namespace

Assignment::Assignment(const Subproblem& problem, Budget& budget, std::span<const Square> targets,
                       Of boxes)
    : problem_(problem),
      budget_(budget),
      size_(problem.box_count()),
      per_square_(boxes == Of::Stances ? 4 : 1),
      costs_(&budget) {
  const int squares = problem.layout.square_count() * per_square_;
  if (!is_exact(problem, boxes) ||
      (size_ == 1 && boxes == Of::Squares && std::ranges::equal(targets, problem.targets)))
    return;
  problem.layout.fill(costs_, squares * size_, 0);
  for (int target = 0; target < size_; ++target) {
    const std::vector<int> by_stance =
        problem.lone_box.distances(targets.subspan(target, 1), problem.motion);
    for (const Square square : problem.layout.floor()) {
      for (int box = square * per_square_; box < (square + 1) * per_square_; ++box) {
        const int pushes = boxes == Of::Stances ? by_stance[box] : best_distance(by_stance, box);
        costs_[box * size_ + target] =
            pushes == kNoWay ? kUnreachable : std::min(pushes, kUnreachable / (size_ + 1));
      }
    }
    budget.spend(20 * problem.floor_size());
  }
  box_of_.resize(size_);
  price_.resize(size_);
  is_waiting_.resize(squares);
  slack_.resize(size_);
  came_from_.resize(size_);
  open_.resize(size_);
}

bool Assignment::is_exact(const Subproblem& problem, Of boxes) {
  const int rows = problem.layout.square_count() * (boxes == Of::Stances ? 4 : 1);
  return problem.box_count() <= kMostAssignedBoxes && rows <= kMostCosts / problem.box_count();
}

int Assignment::bound(std::span<const Square> boxes) {
  std::int64_t total = 0;
  if (costs_.empty()) {
    for (const Square box : boxes) total += potential(box);
    return static_cast<int>(std::min<std::int64_t>(total, kImpossible - 1));
  }
  for (const Square box : boxes) is_waiting_[box] = 1;
  for (Square& box : box_of_) {
    if (std::exchange(is_waiting_[box], 0) == 0) box = 0;
  }
  for (const Square box : boxes) {
    if (std::exchange(is_waiting_[box], 0) != 0) assign(box);
  }
  const int highest = std::ranges::max(price_);
  for (int target = 0; target < size_; ++target) {
    price_[target] -= highest;
    total += costs_of(box_of_[target])[target];
  }
  return total >= kUnreachable ? kImpossible : static_cast<int>(total);
}

int Assignment::potential(Square square) const {
  if (costs_.empty()) return problem_.distance[square];
  const int* const costs = costs_of(square);
  int least = kImpossible;
  for (int target = 0; target < size_; ++target) {
    least = std::min(least, costs[target] - price_[target]);
  }
  return least;
}

/// Dijkstra's search for the cheapest chain of exchanges that ends on a free target.
void Assignment::assign(Square box) {
  std::iota(open_.begin(), open_.end(), 0);
  std::ranges::fill(slack_, kImpossible);
  int open_count = size_;
  int target = -1;
  for (Square mover = box; mover != 0; mover = box_of_[target]) {
    const int* const costs = costs_of(mover);
    const int base = target < 0 ? 0 : slack_[target] - costs[target] + price_[target];
    int nearest = 0;
    int least = std::numeric_limits<int>::max();
    for (int i = 0; i < open_count; ++i) {
      const int other = open_[i];
      if (const int slack = base + costs[other] - price_[other]; slack < slack_[other]) {
        slack_[other] = slack;
        came_from_[other] = target;
      }
      const int rank = 2 * slack_[other] + static_cast<int>(box_of_[other] != 0);
      nearest = rank < least ? i : nearest;
      least = std::min(least, rank);
    }
    target = open_[nearest];
    std::swap(open_[nearest], open_[--open_count]);
  }
  budget_.spend(2 * size_ * (size_ - open_count));
  for (int i = open_count + 1; i < size_; ++i)
    price_[open_[i]] += slack_[open_[i]] - slack_[target];
  for (; came_from_[target] >= 0; target = came_from_[target]) {
    box_of_[target] = box_of_[came_from_[target]];
  }
  box_of_[target] = box;
}

}  // namespace sokoscope

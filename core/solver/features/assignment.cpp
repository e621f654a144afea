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

Assignment::Assignment(const Subproblem& problem, Budget& budget, std::span<const Piece> targets,
                       Of boxes)
    : nearest_(problem.distance), budget_(budget), size_(problem.box_count()), costs_(&budget) {
  if (!is_exact(problem, boxes) ||
      (size_ == 1 && boxes == Of::Squares && std::ranges::equal(targets, problem.target_pieces)))
    return;
  const int per_square = boxes == Of::Stances ? 4 : 1;
  problem.layout.fill(costs_, problem.layout.piece_count() * per_square * size_, kUnreachable);
  for (int target = 0; target < size_; ++target) {
    const Square place = problem.layout.square_of(targets[target]);
    const int first_row = (targets[target] - place) * per_square;
    const std::vector<int> by_stance =
        problem.lone_box.distances(std::span(&place, 1), problem.motion);
    for (const Square square : problem.layout.floor()) {
      for (int box = square * per_square; box < (square + 1) * per_square; ++box) {
        const int pushes = boxes == Of::Stances ? by_stance[box] : best_distance(by_stance, box);
        costs_[(first_row + box) * size_ + target] = cost_of(pushes, size_);
      }
    }
    budget.spend(20 * problem.floor_size());
  }
  make_room();
}

Assignment::Assignment(std::pmr::vector<int> costs, int size, Budget& budget)
    : budget_(budget), size_(size), costs_(std::move(costs)) {
  make_room();
}

void Assignment::make_room() {
  box_of_.resize(size_);
  price_.resize(size_);
  is_waiting_.resize(costs_.size() / size_);
  slack_.resize(size_);
  came_from_.resize(size_);
  open_.resize(size_);
}

int Assignment::cost_of(int pushes, int size) {
  return pushes == kNoWay ? kUnreachable : std::min(pushes, kUnreachable / (size + 1));
}

bool Assignment::fits(int rows, int size) {
  return size <= kMostAssignedBoxes && rows <= kMostCosts / size;
}

bool Assignment::is_exact(const Subproblem& problem, Of boxes) {
  return fits(problem.layout.piece_count() * (boxes == Of::Stances ? 4 : 1), problem.box_count());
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
  if (costs_.empty()) return nearest_[square];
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

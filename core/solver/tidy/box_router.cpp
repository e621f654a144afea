#include "core/solver/tidy/box_router.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// The fewest moves of a walk to another side of a box that leaves the eight cells around it.
constexpr int kShortestLongTurn = 6;

}  // namespace

BoxRouter::BoxRouter(const Subproblem& problem, Layout& layout, Budget& budget)
    : problem_(problem),
      layout_(layout),
      budget_(budget),
      router_(layout),
      distances_(layout.square_count(), &budget),
      reached_(stance_of(layout.square_count(), 0), &budget) {}

std::span<const int> BoxRouter::distances_to(Square to) {
  if (distances_[to].empty()) {
    const std::vector<int> found = problem_.lone_box.distances(std::span(&to, 1), Motion::Push);
    distances_[to].assign(found.begin(), found.end());
    budget_.spend(20 * problem_.floor_size());
  }
  return distances_[to];
}

std::optional<BoxRouter::Route> BoxRouter::find(Square box, const Walks& walks, Square to,
                                                int limit) {
  for (const int stance : touched_) reached_[stance] = {};
  touched_.clear();
  queue_.clear();
  distance_ = distances_to(to);
  limit_ = limit;
  effort_ = 100;
  layout_.clear(box, kBox);
  for (int side = 0; side < 4; ++side) {
    if (walks[side] != kNoWay && layout_.can_shift(box, side, Motion::Push))
      add(box, side, walks[side], -1, true);
  }
  const int last = search(to);
  layout_.set(box, kBox);
  budget_.spend(effort_);
  if (last < 0) return std::nullopt;
  Route route{.moves = reached_[last].moves};
  for (int stance = last; stance >= 0; stance = reached_[stance].parent) {
    route.pushes.push_back({stance / 4 + layout_.offset(stance % 4), (stance % 4) ^ 2});
  }
  std::ranges::reverse(route.pushes);
  return route;
}

/// A* with the pushes of a lone box as its bound. Gives the stance in which it ends, or -1.
int BoxRouter::search(Square to) {
  while (!queue_.empty()) {
    std::pop_heap(queue_.begin(), queue_.end());
    const Step step = queue_.back();
    queue_.pop_back();
    if (reached_[step.stance].moves != kNoWay) continue;
    if (step.is_exact) {
      reached_[step.stance] = step;
      touched_.push_back(step.stance);
      if (step.stance / 4 == to) return step.stance;
      go_on(step.stance);
      effort_ += 60;
      continue;
    }
    const Square box = step.parent / 4;
    const int turn = router_.long_turn(box, step.parent % 4, step.stance % 4);
    effort_ += 3 * std::min<Effort>(problem_.floor_size(), Effort{4} * turn);
    if (turn != kNoWay)
      add(box, step.stance % 4, reached_[step.parent].moves + turn, step.parent, true);
  }
  return -1;
}

void BoxRouter::go_on(int stance) {
  const Square box = stance / 4;
  for (int side = 0; side < 4; ++side) {
    if ((problem_.lone_box.joined(stance) >> side & 1) == 0) continue;
    if (layout_.has(box + layout_.offset(side), kSolid)) continue;
    if (!layout_.can_shift(box, side, Motion::Push)) continue;
    const int turn = router_.close_turn(box, stance % 4, side);
    add(box, side, reached_[stance].moves + std::min(turn, kShortestLongTurn), stance,
        turn != kNoWay);
  }
}

/// The player has come to `side` of `box` in `moves`, and pushes it.
void BoxRouter::add(Square box, int side, int moves, int parent, bool is_exact) {
  const int stance = stance_of(box - layout_.offset(side), side);
  if (reached_[stance].moves != kNoWay || distance_[stance] >= limit_ - moves - 1) return;
  queue_.push_back({moves + 1 + distance_[stance], moves + 1, stance, parent, is_exact});
  std::push_heap(queue_.begin(), queue_.end());
}

}  // namespace sokoscope

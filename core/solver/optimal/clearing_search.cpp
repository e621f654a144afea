#include "core/solver/optimal/clearing_search.h"

#include <algorithm>

namespace sokoscope {

ClearingSearch::ClearingSearch(const Subproblem& problem, const Detours& detours, Square player,
                               Budget& budget)
    : problem_(problem),
      detours_(detours),
      budget_(budget),
      state_(problem.layout),
      corrals_(problem.layout),
      pruner_(problem, budget, true),
      sides_(problem.walls),
      positions_(problem.layout, &budget),
      arrivals_(&budget),
      queue_(&budget),
      seen_(problem.layout.square_count()) {
  std::vector<Square> key = problem.sources;
  std::erase_if(key, [&](Square box) { return problem.layout.has(box, kGoal); });
  key.push_back(player);
  state_.load(key);
  visit({});
}

void ClearingSearch::advance() {
  const auto first = queue_.begin();
  least_ = first->first.first;
  const Attempt attempt = first->second.back();
  first->second.pop_back();
  if (first->second.empty()) queue_.erase(first);
  budget_.count_node();
  budget_.spend(200);
  const BoxMove push = push_of(attempt);
  state_.load(positions_[attempt.parent]);
  state_.play(push);
  if (state_.layout().has(push.to, kGoal)) {
    state_.take_away(push.to);
  } else if (freeze_.is_fatal(state_.layout(), push.to) ||
             pruner_.patterns().matches(state_, push.to)) {
    return;
  }
  visit(attempt);
}

BoxMove ClearingSearch::push_of(const Attempt& attempt) const {
  const Square box = attempt.stance / 4;
  return {box, box - problem_.layout.offset(attempt.stance % 4), box};
}

void ClearingSearch::visit(const Attempt& attempt) {
  state_.normalise();
  budget_.spend(200 + 3 * problem_.floor_size());
  if (positions_.find(state_.key()) >= 0) return;
  clear_free_boxes();
  const auto [node, is_new] = positions_.insert(state_.key());
  if (!is_new) return;
  arrivals_.push_back(attempt);
  if (state_.boxes().empty()) last_ = node;
  expand(node);
}

void ClearingSearch::expand(int node) {
  Layout& layout = state_.layout();
  std::span<const Square> boxes = state_.boxes();
  if (state_.has_corrals()) {
    corrals_.find(layout, boxes, state_.reach());
    budget_.spend(12 * (problem_.floor_size() - std::ssize(state_.reach().squares())));
    if (pruner_.finds_lost_corral(state_, corrals_)) return;
    boxes = corrals_.pi_corral_boxes(layout, state_.reach()).value_or(boxes);
  }
  for (const Square box : boxes) {
    for (int side = 0; side < 4; ++side) {
      if (!state_.reach().contains(box + layout.offset(side))) continue;
      if (!layout.can_shift(box, side, Motion::Push)) continue;
      queue_[{least_ + detours_.of(box, side), state_.boxes().size()}].push_back(
          {node, stance_of(box, side)});
      budget_.spend(30);
    }
  }
}

void ClearingSearch::clear_free_boxes() {
  for (bool has_taken = true; std::exchange(has_taken, false);) {
    bool knows_sides = false;
    for (int index = static_cast<int>(state_.boxes().size()); index-- > 0;) {
      const Square box = state_.boxes()[index];
      if (!can_leave(box, false)) continue;
      if (!std::exchange(knows_sides, true)) sides_.set_boxes(state_.boxes());
      sides_.lift(index);
      budget_.spend(20 * std::ssize(state_.boxes()));
      if (!can_leave(box, true)) continue;
      state_.take_away(box);
      state_.normalise();
      budget_.spend(3 * problem_.floor_size());
      has_taken = true;
      knows_sides = false;
    }
  }
}

/// Unless it `minds_walks`, other boxes never keep the player from walking round this one. That is
/// a quick first test; the real one needs the box lifted off `sides_`.
bool ClearingSearch::can_leave(Square box, bool minds_walks) {
  Layout& layout = state_.layout();
  bool leaves = false;
  const auto push = [&](Square square, int side) {
    const Square to = square - layout.offset(side);
    if (layout.has(to, kSolid | kDead) || detours_.of(square, side) != 0) return;
    if ((seen_[to] >> side & 1) != 0) return;
    seen_[to] |= 1 << side;
    route_.push_back(stance_of(to, side));
    leaves = leaves || layout.has(to, kGoal);
  };
  route_.clear();
  layout.clear(box, kBox);
  for (int side = 0; side < 4; ++side) {
    if (state_.reach().contains(box + layout.offset(side))) push(box, side);
  }
  for (std::size_t head = 0; head < route_.size() && !leaves; ++head) {
    const Square square = route_[head] / 4;
    const SideSet open = minds_walks ? sides_.at(square).joined[route_[head] % 4]
                                     : problem_.lone_box.joined(route_[head]);
    for (int side = 0; side < 4; ++side) {
      if ((open >> side & 1) != 0 && !layout.has(square + layout.offset(side), kBox))
        push(square, side);
    }
  }
  layout.set(box, kBox);
  for (const int stance : route_) seen_[stance / 4] = 0;
  budget_.spend(15 + 20 * std::ssize(route_));
  return leaves;
}

std::vector<ClearingSearch::Stage> ClearingSearch::stages() const {
  std::vector<Stage> stages;
  std::optional<BoxMove> next;
  for (int node = last_; node >= 0; node = arrivals_[node].parent) {
    const std::span<const Square> boxes = boxes_of(positions_[node]);
    stages.push_back({{boxes.begin(), boxes.end()}, next});
    next = push_of(arrivals_[node]);
  }
  std::ranges::reverse(stages);
  return stages;
}

}  // namespace sokoscope

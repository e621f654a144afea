#include "core/solver/optimal/two_way_search.h"

#include "core/solver/optimal/unfold.h"

namespace sokoscope {

TwoWaySearch::Side::Side(const Subproblem& problem, TwoWaySearch& search)
    : end(problem, search.graph_, search.budget_, search.task_.player, search.symmetries_),
      costs(&search.budget_) {}

TwoWaySearch::TwoWaySearch(const Task& task, const Subproblem& forward, Budget& budget)
    : task_(task),
      budget_(budget),
      reverse_(task, Motion::Pull),
      graph_(task.area, forward.box_count(), &budget),
      stances_(forward, budget),
      symmetries_(task),
      forward_(forward, *this),
      backward_(reverse_, *this) {
  for (Side* const side : {&forward_, &backward_}) {
    Explorer& explorer = side->end.explorer();
    for (const int root : explorer.roots()) {
      explorer.state().load(graph_.key_of(root));
      budget.spend(10 * forward.box_count());
      file(*side, root, 0);
    }
  }
}

void TwoWaySearch::advance() {
  Side& side = backward_.end.has_fewer_waiting_than(forward_.end) ? backward_ : forward_;
  const auto [node, cost] = side.end.take();
  if (side.costs[node] < cost) return;
  Explorer& explorer = side.end.explorer();
  explorer.go_to(node);
  if (side.end.is_lost(node)) return;
  list_steps(explorer);
  for (const BoxMove& step : steps_) {
    if (const std::optional<int> child = explorer.follow(node, step))
      arrive(side, node, *child, cost + 1);
  }
}

void TwoWaySearch::list_steps(Explorer& explorer) {
  const SearchState& state = explorer.state();
  const Layout& layout = state.layout();
  const Motion motion = explorer.problem().motion;
  steps_.clear();
  for (const Square box : explorer.boxes_to_move()) {
    for (int from = 0; from < 4; ++from) {
      const Square stand = box + layout.offset(from);
      if (!state.reach().contains(stand) || !layout.can_shift(box, from, motion)) continue;
      const BoxShift shift = layout.shift(box, from, motion);
      steps_.push_back({box, shift.to, shift.player});
    }
  }
}

void TwoWaySearch::arrive(Side& side, int parent, int node, int cost) {
  Explorer& explorer = side.end.explorer();
  if (const int rest = opposite(side).cost_of(node); rest < best_length_ - cost) {
    best_length_ = cost + rest;
    best_path_ = explorer.path_through(parent, node);
  }
  if (side.cost_of(node) <= cost) return;
  graph_.link(node, explorer.problem().motion).parent = parent;
  file(side, node, cost);
}

/// `node` is the state of the side's explorer.
void TwoWaySearch::file(Side& side, int node, int cost) {
  if (node >= std::ssize(side.costs)) side.costs.resize(node + 128, kNoWay);
  side.costs[node] = cost;
  const SearchEnd::Bounds bounds = side.end.measure(stances_, opposite(side).end);
  if (bounds.ahead < std::min(Assignment::kImpossible, best_length_ - cost))
    side.end.add({node, cost}, bounds);
}

Pushes TwoWaySearch::best() {
  std::vector<std::vector<Square>> positions;
  for (const int node : std::span(best_path_).subspan(1)) {
    const Key key = graph_.key_of(node);
    positions.emplace_back(task_.area.squares_of(boxes_of(key))).push_back(key.back());
  }
  return unfold(task_, symmetries_, positions, Objective::FewestPushes);
}

}  // namespace sokoscope

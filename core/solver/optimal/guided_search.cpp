#include "core/solver/optimal/guided_search.h"

#include <algorithm>
#include <bit>
#include <iterator>

#include "core/solver/search/rank.h"

namespace sokoscope {

GuidedSearch::GuidedSearch(const Task& task, const Subproblem& problem, const Detours& detours,
                           std::vector<ClearingSearch::Stage> stages, Budget& budget)
    : task_(task),
      detours_(detours),
      stages_(std::move(stages)),
      graph_(task.area, problem.box_count(), &budget),
      explorer_(problem, graph_, budget, task.player),
      generator_(problem, budget),
      expanded_(&budget),
      frontier_(&budget) {
  explorer_.go_to(explorer_.roots().front());
  expand(explorer_.roots().front(), {});
}

std::optional<Pushes> GuidedSearch::advance() {
  const Attempt attempt = frontier_.pop();
  const std::optional<int> node = explorer_.follow(attempt.parent, attempt.move);
  if (!node) return std::nullopt;
  if (explorer_.has_arrived())
    return pushes_along(task_, graph_, explorer_.path_through(attempt.parent, *node));
  if (expanded_.insert(*node) && explorer_.survives(*node, DeadlockCheck::PassedAll))
    expand(*node, attempt);
  return std::nullopt;
}

/// Best is to fill the deepest goal that leaves the floor in one piece; then the guide's next push.
void GuidedSearch::expand(int node, const Attempt& arrival) {
  SearchState& state = explorer_.state();
  const Layout& layout = state.layout();
  const ClearingSearch::Stage& stage = stages_[arrival.stage];
  const int regions = 1 + explorer_.corrals().count();
  ranked_.clear();
  if (stage.next && state.reach().contains(2 * stage.next->from - stage.next->to) &&
      !layout.has(stage.next->to, kBox)) {
    ranked_.push_back({rank_by({1}), {0, arrival.left - 1, node, arrival.stage + 1, *stage.next}});
  }
  free_boxes_.clear();
  std::ranges::set_difference(state.boxes(), stage.boxes, std::back_inserter(free_boxes_));
  generator_.set_position(state);
  generator_.for_each_box(
      state, free_boxes_, regions, [&](Square box, std::span<const Stop> stops, Openness without) {
        const int height = detours_.height(stance_of(box, state.reachable_side(box)));
        for (const Stop& stop : stops) {
          const int after = detours_.height(stance_of(stop.square, stop.side));
          if (after + stop.steps != height) continue;
          const Openness openness = without.with(stop);
          const bool divides = openness.regions > regions;
          const int kind = layout.has(stop.square, kGoal) ? (divides ? 2 : 0) : 3;
          ranked_.push_back(
              {rank_by({kind, after, openness.regions, stop.steps}),
               {0, arrival.left - stop.steps, node, arrival.stage, move_to(layout, box, stop)}});
        }
        return true;
      });
  std::ranges::stable_sort(ranked_, {}, &std::pair<std::uint64_t, Attempt>::first);
  const auto is_loose = [&](Square box) { return !layout.has(box, kGoal); };
  const CellName cell = rank_by({static_cast<int>(std::ranges::count_if(state.boxes(), is_loose)),
                                 static_cast<int>(stages_.size()) - arrival.stage});
  for (unsigned place = 0; auto& [rank, attempt] : ranked_) {
    attempt.doubts = arrival.doubts + static_cast<int>(std::bit_width(place++));
    frontier_.push(cell, attempt);
  }
  explorer_.budget().spend(80 * std::ssize(ranked_));
}

}  // namespace sokoscope

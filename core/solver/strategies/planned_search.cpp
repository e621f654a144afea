#include "core/solver/strategies/planned_search.h"

#include <utility>

namespace sokoscope {
namespace {

/// Most plans are complete within this much effort.
constexpr Effort kFirstPlanning = 3'000'000;
constexpr int kSearchingPerPlanning = 2;

}  // namespace

PlannedSearch::PlannedSearch(Explorer& explorer, Explorer& reverse, const Hotspots& hotspots,
                             std::optional<SupplyArea> supply_area, Weights weights)
    : explorer_(explorer), hotspots_(hotspots), weights_(weights) {
  std::vector<Square> players;
  for (const int root : reverse.roots()) players.push_back(reverse.graph().key_of(root).back());
  planner_.emplace(explorer.problem(), reverse.problem(), players, std::move(supply_area),
                   explorer.budget());
}

std::optional<SearchPath> PlannedSearch::advance() {
  const Effort before = explorer_.budget().effort();
  if (planner_ && planning_ <= searching_) {
    plan_on();
    planning_ += kSearchingPerPlanning * (explorer_.budget().effort() - before);
    return std::nullopt;
  }
  std::optional<SearchPath> path = search_->advance();
  searching_ += explorer_.budget().effort() - before;
  return path;
}

void PlannedSearch::plan_on() {
  const Effort end = explorer_.budget().effort() + kFirstPlanning + planning_ / 4;
  while (!planner_->is_finished() && explorer_.budget().effort() < end) planner_->advance();
  if (planner_->boxes_left() < unplanned_) {
    unplanned_ = planner_->boxes_left();
    search_.emplace(explorer_, hotspots_, planner_->plan(), weights_);
  }
  if (planner_->is_finished()) planner_.reset();
}

}  // namespace sokoscope

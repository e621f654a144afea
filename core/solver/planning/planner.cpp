#include "core/solver/planning/planner.h"

#include <algorithm>
#include <bit>

#include "core/solver/search/rank.h"

namespace sokoscope {
namespace {

/// Of one position.
constexpr std::size_t kMostAttempts = 512;

/// With this many, and one that takes a box off, the other boxes are not looked at.
constexpr std::size_t kEnoughAttempts = 4 * kMostAttempts;

}  // namespace

Planner::Planner(const Course& course, const Course& reverse, std::span<const Square> players,
                 Supply supply, Budget& budget)
    : course_(course),
      reverse_(reverse),
      supply_(supply),
      budget_(budget),
      scene_(reverse.layout),
      mover_(reverse, budget),
      corrals_(reverse.layout),
      target_reach_(reverse, budget),
      is_outlet_(course.layout.square_count()),
      positions_(course.layout, &budget),
      arrivals_(&budget),
      frontier_(&budget) {
  if (supply == Supply::Basin) basin_.emplace(course, budget);
  for (const Square outlet : basin_ ? basin_->springs : course.sources) is_outlet_[outlet] = 1;
  std::vector<Square> key = course.targets;
  key.push_back(0);
  for (const Square player : players) {
    key.back() = player;
    scene_.set_out(key);
    visit({});
  }
}

void Planner::advance() {
  const Attempt attempt = frontier_.pop();
  budget_.count_node();
  scene_.set_out(positions_[attempt.parent]);
  scene_.play(attempt.move);
  if (attempt.removes) {
    scene_.take_away(attempt.move.to);
  } else if (reverse_.motion == Motion::Push &&
             freeze_.is_fatal(scene_.layout(), attempt.move.to)) {
    return;
  }
  visit(attempt);
}

void Planner::visit(const Attempt& arrival) {
  scene_.settle();
  budget_.spend(300 + 8 * course_.floor_size());
  if (positions_.find(scene_.key()) >= 0) return;
  if (supply_ == Supply::Sources && arrival.parent >= 0) {
    find_spent_outlets(arrival.parent);
    if (arrival.removes) spent_.push_back(arrival.move.to);
    if (!target_reach_.can_match(scene_, {}, spent_)) return;
  }
  const int node = positions_.insert(scene_.key()).first;
  arrivals_.push_back(arrival);
  if (std::ssize(scene_.boxes()) < boxes_left()) best_ = node;
  for (const Square outlet : spent_) is_outlet_[outlet] = 0;
  expand(node);
  for (const Square outlet : spent_) is_outlet_[outlet] = 1;
}

void Planner::find_spent_outlets(int node) {
  spent_.clear();
  for (; node >= 0; node = arrivals_[node].parent) {
    if (arrivals_[node].removes) spent_.push_back(arrivals_[node].move.to);
  }
}

void Planner::expand(int node) {
  corrals_.find(scene_.layout(), scene_.boxes(), scene_.reach());
  const int regions = 1 + corrals_.count();
  on_targets_ = static_cast<int>(std::ranges::count_if(
      scene_.boxes(), [&](Square box) { return course_.layout.has(box, kGoal); }));
  attempts_.clear();
  mover_.take_up(scene_);
  mover_.for_each_box(scene_, scene_.boxes(), regions,
                      [&](Square box, std::span<const Stop> stops, Openness without) {
                        add_attempts(node, box, stops, without);
                        const auto removes = [](const Attempt& attempt) { return attempt.removes; };
                        return attempts_.size() < kEnoughAttempts ||
                               std::ranges::none_of(attempts_, removes);
                      });
  if (attempts_.empty()) return;
  if (attempts_.size() > kMostAttempts) {
    std::stable_sort(attempts_.begin(), attempts_.end());
    attempts_.resize(kMostAttempts);
  }
  Attempt& best = *std::min_element(attempts_.begin(), attempts_.end());
  if (best.rank < rank_by({1, regions, on_targets_})) best.cost = arrivals_[node].cost;
  const CellName cell = rank_by({static_cast<int>(scene_.boxes().size()), on_targets_, regions});
  for (const Attempt& attempt : attempts_) frontier_.push(cell, attempt);
  budget_.spend(80 * std::ssize(attempts_));
}

/// Best is to take a box off, by the farthest outlet; then to park it where it leaves the board
/// open, far from the targets.
void Planner::add_attempts(int node, Square box, std::span<const Stop> stops, Openness without) {
  const int cost = arrivals_[node].cost + 1;
  const int others = on_targets_ - course_.layout.has(box, kGoal);
  const std::size_t first = attempts_.size();
  // A box that no spring can supply may come from any source.
  const bool is_from_basin = basin_ && basin_->supplies[box] != 0;
  for (const Stop& stop : stops) {
    if (is_from_basin && basin_->supplies[stop.square] == 0) continue;
    const BoxMove move = move_to(course_.layout, box, stop);
    const int nearness = std::max(0, kMostRank - course_.distance[stop.square]);
    const bool is_source = reverse_.layout.has(stop.square, kGoal);
    if (is_outlet_[stop.square] != 0 || (basin_ && !is_from_basin && is_source)) {
      if (basin_) attempts_.resize(first);
      const std::uint64_t rank = rank_by({0, without.regions, basin_ ? 0 : nearness, stop.steps});
      attempts_.push_back({cost, rank, node, move, true});
      if (basin_) return;
    }
    const Openness after = without.with(stop);
    const int on_targets = others + course_.layout.has(stop.square, kGoal);
    attempts_.push_back(
        {cost, rank_by({1, after.regions, on_targets, after.ties, nearness}), node, move});
  }
  std::stable_sort(attempts_.begin() + first, attempts_.end());
  // The next 8 after the best cost 1 more, the 16 after those 2, and so on.
  for (std::size_t i = 1; first + i < attempts_.size(); ++i) {
    attempts_[first + i].cost += static_cast<int>(std::bit_width((i + 7) / 8));
  }
  budget_.spend(40 * std::ssize(stops));
}

Plan Planner::plan() const {
  Plan plan;
  const std::span<const Square> left = boxes_of(positions_[best_]);
  plan.groundwork.assign(left.begin(), left.end());
  for (int node = best_; arrivals_[node].parent >= 0; node = arrivals_[node].parent) {
    const Attempt& arrival = arrivals_[node];
    if (!arrival.removes && !plan.steps.empty() && plan.steps.back().to == arrival.move.to) {
      plan.steps.back().to = arrival.move.from;
    } else {
      plan.steps.push_back({arrival.removes ? 0 : arrival.move.to, arrival.move.from});
    }
  }
  if (basin_) {
    for (const std::uint8_t is_inside : basin_->contains) plan.is_astray.push_back(is_inside == 0);
  }
  return plan;
}

}  // namespace sokoscope

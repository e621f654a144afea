#include "core/solver/optimal/two_way_search.h"

#include <algorithm>
#include <iterator>

#include "core/solver/tidy/trial.h"

namespace sokoscope {
namespace {

/// Most small levels are solved before the tables of the deeper tests would pay off.
constexpr int kExpansionsWithoutTests = 1'000;

/// Where the tests drop fewer positions than one in this many, they are only sampled.
constexpr std::int64_t kTestsPerDrop = 30;
constexpr int kExpansionsPerIdleTest = 16;

}  // namespace

TwoWaySearch::Side::Side(const Subproblem& problem, TwoWaySearch& search)
    : explorer(problem, search.graph_, search.budget_, search.task_.player, search.counts_moves_,
               &search.symmetries_),
      to_far_end(problem, search.budget_, problem.targets, Stances::kind_for(problem)),
      costs(&search.budget_),
      queue(&search.budget_) {}

TwoWaySearch::TwoWaySearch(const Task& task, const Subproblem& forward, Objective objective,
                           Budget& budget)
    : task_(task),
      budget_(budget),
      counts_moves_(objective == Objective::FewestMoves),
      reverse_(task.area, Motion::Pull, task.goals, task.boxes),
      graph_(task.area, forward.box_count(), &budget),
      stances_(forward, budget),
      symmetries_(task),
      forward_(forward, *this),
      backward_(reverse_, *this) {
  for (Side* const side : {&forward_, &backward_}) {
    for (const int root : side->explorer.roots()) {
      side->explorer.state().load(graph_.key_of(root));
      budget.spend(10 * forward.box_count());
      file(*side, root, 0);
    }
  }
}

int TwoWaySearch::bound() const {
  if (forward_.queue.empty() || backward_.queue.empty()) return kNoWay;
  return (forward_.queue.begin()->first.first + backward_.queue.begin()->first.first + 1) / 2;
}

void TwoWaySearch::advance() {
  Side& side = forward_.waiting <= backward_.waiting ? forward_ : backward_;
  const auto first = side.queue.begin();
  const int cost = -first->first.second;
  const int node = first->second.back();
  first->second.pop_back();
  --side.waiting;
  if (first->second.empty()) side.queue.erase(first);
  if (side.costs[node] < cost) return;

  Explorer& explorer = side.explorer;
  explorer.go_to(node);
  if (is_lost(side, node)) return;
  steps_.clear();
  if (counts_moves_ && explorer.problem().motion == Motion::Pull) {
    list_pulls_with_walks();
  } else {
    list_steps(side);
  }
  for (const Step& step : steps_) {
    if (const std::optional<int> child = explorer.follow(node, step.move))
      arrive(side, node, *child, cost + step.cost);
  }
}

bool TwoWaySearch::is_lost(Side& side, int node) {
  if (++side.expanded <= kExpansionsWithoutTests) return false;
  if (side.test_credit < 0 && side.expanded % kExpansionsPerIdleTest != 0) return false;
  const bool is_dropped = !side.explorer.survives(node, DeadlockCheck::PassedAll);
  side.test_credit = std::max(side.test_credit + (is_dropped ? kTestsPerDrop : -1), -kTestsPerDrop);
  return is_dropped;
}

void TwoWaySearch::list_steps(Side& side) {
  const SearchState& state = side.explorer.state();
  const Layout& layout = state.layout();
  const Motion motion = side.explorer.problem().motion;
  if (counts_moves_) state.measure_walks(walk_to_);
  for (const Square box : side.explorer.boxes_to_move()) {
    for (int from = 0; from < 4; ++from) {
      const Square stand = box + layout.offset(from);
      if (!state.reach().contains(stand) || !layout.can_shift(box, from, motion)) continue;
      const BoxShift shift = layout.shift(box, from, motion);
      steps_.push_back({{box, shift.to, shift.player}, 1 + (counts_moves_ ? walk_to_[stand] : 0)});
    }
  }
}

/// Forward, a position is one just after a push. To come to the same ones, a step backward is a
/// pull and then the walk to where the next pull begins, or to where the player starts.
void TwoWaySearch::list_pulls_with_walks() {
  SearchState& state = backward_.explorer.state();
  const Layout& layout = state.layout();
  const Square player = state.player();
  for (int from = 0; from < 4; ++from) {
    const Square box = player - layout.offset(from);
    if (!layout.has(box, kBox) || !layout.can_shift(box, from, Motion::Pull)) continue;
    state.play({box, player, player + layout.offset(from)});
    state.update_reach();
    state.measure_walks(walk_to_);
    budget_.spend(6 * std::ssize(state.reach().squares()));
    const auto walk = [&](Square to) {
      if (state.reach().contains(to)) steps_.push_back({{box, player, to}, 1 + walk_to_[to]});
    };
    for (const Square next : state.boxes()) {
      for (int side = 0; side < 4; ++side) {
        if (layout.can_shift(next, side, Motion::Pull)) walk(next + layout.offset(side));
      }
    }
    if (std::ranges::equal(state.boxes(), task_.boxes)) {
      for (const Symmetries::Map& map : symmetries_.maps()) walk(map[task_.player]);
    }
    state.play({player, box, player});
  }
}

void TwoWaySearch::arrive(Side& side, int parent, int node, int cost) {
  if (const int rest = opposite(side).cost_of(node); rest < best_length_ - cost) {
    best_length_ = cost + rest;
    best_path_ = side.explorer.path_through(parent, node);
  }
  if (side.cost_of(node) <= cost) return;
  graph_.link(node, side.explorer.problem().motion).parent = parent;
  file(side, node, cost);
}

/// `node` is the state of the side's explorer.
void TwoWaySearch::file(Side& side, int node, int cost) {
  if (node >= std::ssize(side.costs)) side.costs.resize(node + 128, kNoWay);
  side.costs[node] = cost;
  const SearchState& state = side.explorer.state();
  const std::span<const int> boxes = stances_.of(state.boxes(), state.player());
  const int ahead = side.to_far_end.bound(boxes);
  if (ahead >= Assignment::kImpossible || ahead >= best_length_ - cost) return;
  const int behind = opposite(side).to_far_end.bound(boxes);
  side.queue[{2 * cost + ahead - behind, -cost}].push_back(node);
  ++side.waiting;
  budget_.spend(100 + 20 * std::ssize(boxes));
}

/// Of each position of the path it takes the image that is one push, and the shortest walk, away.
Pushes TwoWaySearch::best() {
  // A solution that is proven is not to be lost to a limit.
  const SolverLimits no_limits;
  Budget unlimited(no_limits);
  Trial trial(task_, unlimited);
  std::vector<Square> before = task_.boxes;
  before.push_back(task_.player);
  std::vector<Square> image;
  for (const int node : std::span(best_path_).subspan(1)) {
    const std::size_t played = trial.played().size();
    std::optional<Push> chosen;
    int fewest_moves = kNoWay;
    for (const Symmetries::Map& map : symmetries_.maps()) {
      Symmetries::write_image(map, graph_.key_of(node), image);
      const std::optional<Push> push = push_between(before, image);
      if (!push || !trial.play(std::span(&*push, 1))) continue;
      const int walk = trial.router().distance(trial.player(), image.back());
      if ((counts_moves_ ? walk == 0 : walk != kNoWay) && trial.moves() < fewest_moves) {
        fewest_moves = trial.moves();
        chosen = push;
      }
      trial.rewind(played);
    }
    trial.play(std::span(&chosen.value(), 1));
    move_box(before, chosen->box, trial.end_of(*chosen));
  }
  return trial.played();
}

std::optional<Push> TwoWaySearch::push_between(Key before, Key after) const {
  std::vector<Square> changed;
  std::ranges::set_difference(boxes_of(before), boxes_of(after), std::back_inserter(changed));
  std::ranges::set_difference(boxes_of(after), boxes_of(before), std::back_inserter(changed));
  for (int direction = 0; direction < 4 && changed.size() == 2; ++direction) {
    if (changed[0] + task_.area.offset(direction) == changed[1]) return Push{changed[0], direction};
  }
  return std::nullopt;
}

}  // namespace sokoscope

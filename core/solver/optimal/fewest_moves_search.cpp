#include "core/solver/optimal/fewest_moves_search.h"

#include <algorithm>

#include "core/solver/optimal/unfold.h"

namespace sokoscope {
namespace {

/// Steps are indexed by int.
constexpr std::size_t kMostSteps = 1 << 30;

}  // namespace

FewestMovesSearch::Side::Side(const Subproblem& problem, FewestMovesSearch& search)
    : end(problem, search.graph_, search.budget_, search.task_.player, search.symmetries_),
      places(&search.budget_),
      steps(&search.budget_) {}

FewestMovesSearch::FewestMovesSearch(const Task& task, const Subproblem& forward, Budget& budget)
    : task_(task),
      budget_(budget),
      reverse_(task, Motion::Pull),
      graph_(task.area, forward.box_count(), &budget),
      stances_(forward, budget),
      symmetries_(task),
      forward_(forward, *this),
      backward_(reverse_, *this),
      walk_to_(task.area.square_count()) {}

std::optional<Pushes> FewestMovesSearch::run() {
  add_roots();
  while (forward_.end.bound_with(backward_.end) < best_length_) advance();
  if (best_length_ == kNoWay) return std::nullopt;

  std::vector<std::vector<Square>> positions;
  const auto add_position = [&](int node, Square player) {
    positions.emplace_back(task_.area.squares_of(boxes_of(graph_.key_of(node)))).push_back(player);
  };
  for (const Step& push : best_pushes_) {
    add_position(push.node, push.box);
    move_box(positions.back(), push.box, 2 * push.box - push.stand);
  }
  std::ranges::reverse(positions);
  for (const Step& pull : best_pulls_) add_position(pull.node, pull.stand);
  return unfold(task_, symmetries_, positions, Objective::FewestMoves);
}

void FewestMovesSearch::add_roots() {
  // A solution ends with a push, so backward there is no walk before the first step.
  for (const int root : backward_.end.explorer().roots()) {
    backward_.end.explorer().go_to(root);
    symmetries_.chosen_image(backward_.end.explorer().state());
    lower_costs(backward_, place_of(backward_, root), kNone, 0);
  }
  std::vector<Square> start = task_.box_pieces;
  start.push_back(task_.player);
  SearchState& state = forward_.end.explorer().state();
  state.load(start);
  state.normalise();
  const int root = graph_.insert(symmetries_.chosen_image(state));
  measure_walks(state);
  lower_costs(forward_, place_of(forward_, root), kNone, 0);
}

void FewestMovesSearch::advance() {
  Side& side = backward_.end.has_fewer_waiting_than(forward_.end) ? backward_ : forward_;
  const auto [number, cost] = side.end.take();
  const Step& step = side.steps[number];
  if (step.cost < cost) return;
  const BoxMove move = &side == &forward_
                           ? BoxMove{step.box, 2 * step.box - step.stand, step.box}
                           : BoxMove{step.box, step.stand, 2 * step.stand - step.box};
  const std::optional<int> node = side.end.explorer().follow(step.node, move);
  if (!node) return;
  meet(side, *node, (*symmetries_.chosen_maps().front())[move.player], number, cost + 1);
  const Place& place = place_of(side, *node);
  if (place.count == 0) return;
  measure_walks(side.end.explorer().state());
  lower_costs(side, place, number, cost + 1);
}

/// Where a step leaves the player, the other direction has the step that takes it back.
void FewestMovesSearch::meet(Side& side, int node, Square player, int parent, int cost) {
  const Side& other = opposite(side);
  if (node >= std::ssize(other.places)) return;
  const Place& place = other.places[node];
  for (int number = place.first; number < place.first + place.count; ++number) {
    const Step& back = other.steps[number];
    if (back.stand != player || back.cost >= best_length_ - cost) continue;
    best_length_ = cost + back.cost;
    if (&side == &forward_)
      note_best(parent, back.parent);
    else
      note_best(back.parent, parent);
  }
}

/// `node` is the state of the side's explorer. A lost one has no steps.
const FewestMovesSearch::Place& FewestMovesSearch::place_of(Side& side, int node) {
  if (node >= std::ssize(side.places)) side.places.resize(node + 32);
  Place& place = side.places[node];
  if (place.first != kNone) return place;
  if (side.steps.size() > kMostSteps) throw OutOfBudget{Shortage::Memory};
  place.first = static_cast<int>(side.steps.size());
  if (side.end.is_lost(node)) return place;
  place.bounds = side.end.measure(stances_, opposite(side).end);
  if (place.bounds.ahead >= Assignment::kImpossible) return place;

  const SearchState& state = side.end.explorer().state();
  const Layout& layout = state.layout();
  const Motion motion = side.end.explorer().problem().motion;
  const Symmetries::Map& map = *symmetries_.chosen_maps().front();
  for (const Square box : state.boxes()) {
    for (int from = 0; from < 4; ++from) {
      const Square stand = box + layout.offset(from);
      if (!state.reach().contains(stand) || !layout.can_shift(box, from, motion)) continue;
      side.steps.push_back({node, map[box], map[stand]});
      ++place.count;
    }
  }
  return place;
}

/// A node that is its own image is entered at each image of the player's square.
void FewestMovesSearch::measure_walks(const SearchState& state) {
  state.measure_walks(own_walks_);
  for (bool is_first = true; const Symmetries::Map* const map : symmetries_.chosen_maps()) {
    for (const Square square : state.reach().squares()) {
      int& walk = walk_to_[(*map)[square]];
      walk = is_first ? own_walks_[square] : std::min(walk, own_walks_[square]);
    }
    is_first = false;
  }
  budget_.spend(4 * std::ssize(state.reach().squares()));
}

void FewestMovesSearch::lower_costs(Side& side, const Place& place, int parent, int cost) {
  for (int number = place.first; number < place.first + place.count; ++number) {
    Step& step = side.steps[number];
    if (cost + walk_to_[step.stand] >= step.cost) continue;
    step.cost = cost + walk_to_[step.stand];
    step.parent = parent;
    if (place.bounds.ahead < best_length_ - step.cost)
      side.end.add({number, step.cost}, place.bounds);
  }
  budget_.spend(20 * place.count);
}

void FewestMovesSearch::note_best(int last_push, int last_pull) {
  const auto trail_from = [](const Side& side, int number) {
    std::vector<Step> trail;
    for (; number != kNone; number = trail.back().parent) trail.push_back(side.steps[number]);
    return trail;
  };
  best_pushes_ = trail_from(forward_, last_push);
  best_pulls_ = trail_from(backward_, last_pull);
}

}  // namespace sokoscope

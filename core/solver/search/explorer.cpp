#include "core/solver/search/explorer.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// On larger boards the deeper tests cost more than they save.
constexpr int kMostExaminedSquares = 10'000;

}  // namespace

Explorer::Explorer(const Course& course, Graph& graph, Budget& budget, Square player,
                   bool tells_squares_apart)
    : course_(course),
      graph_(graph),
      budget_(budget),
      tells_squares_apart_(tells_squares_apart),
      scene_(course.layout),
      corrals_(course.layout) {
  add_root(player);
}

void Explorer::add_root(Square player) {
  std::vector<Square> key = course_.sources;
  key.push_back(player);
  const auto add = [&] {
    scene_.set_out(key);
    tells_squares_apart_ ? scene_.look_around() : scene_.settle();
    roots_.push_back(graph_.insert(scene_.key()));
    graph_.link(roots_.back(), course_.motion).parent = Link::kRoot;
    budget_.spend(course_.floor_size());
  };
  if (course_.motion == Motion::Push) return add();
  scene_.set_out(key);
  const Layout& layout = scene_.layout();
  SquareSet covered(layout.square_count());
  for (const Square box : course_.sources) {
    for (int side = 0; side < 4; ++side) {
      key.back() = box + layout.offset(side);
      if (covered.contains(key.back()) || layout.has(key.back(), kSolid)) continue;
      if (!layout.can_shift(box, side, Motion::Pull)) continue;
      add();
      for (const Square square : scene_.reach().squares()) covered.insert(square);
    }
  }
}

void Explorer::go_to(int node) {
  scene_.set_out(graph_.key_of(node));
  scene_.look_around();
  knows_corrals_ = false;
  budget_.spend(3 * std::ssize(scene_.reach().squares()) + 6 * course_.box_count());
}

std::optional<int> Explorer::follow(int parent, const BoxMove& move) {
  budget_.count_node();
  budget_.spend(100 + 6 * course_.box_count());
  scene_.set_out(graph_.key_of(parent));
  scene_.play(move);
  knows_corrals_ = false;
  has_arrived_ = false;
  Layout& layout = scene_.layout();
  const bool is_forward = course_.motion == Motion::Push;
  if (is_forward && freeze_.is_fatal(layout, move.to)) return std::nullopt;
  if (judge_ && judge_->patterns().matches(scene_, move.to)) return std::nullopt;
  tells_squares_apart_ ? scene_.look_around() : scene_.settle();
  budget_.spend(100 + 3 * std::ssize(scene_.reach().squares()));
  const int node = graph_.insert(scene_.key());
  Link& link = graph_.link(node, course_.motion);
  if (link.parent == Link::kUnreached) link.parent = parent;
  has_arrived_ = graph_.link(node, reverse_of(course_.motion)).parent != Link::kUnreached ||
                 (is_forward && std::ranges::equal(scene_.boxes(), course_.targets));
  return node;
}

bool Explorer::survives(int node, Health depth) {
  if (course_.layout.square_count() > kMostExaminedSquares) return true;
  Link& link = graph_.link(node, course_.motion);
  if (link.health == Health::Unchecked)
    link.health = can_match() ? Health::Plausible : Health::Dead;
  if (link.health == Health::Plausible && depth == Health::Examined) {
    if (!judge_) judge_.emplace(course_, budget_);
    const bool is_lost = scene_.has_corrals() && judge_->finds_lost_corral(scene_, corrals());
    link.health = is_lost ? Health::Dead : Health::Examined;
  }
  return link.health != Health::Dead;
}

bool Explorer::can_match() {
  if (!target_reach_) target_reach_.emplace(course_, budget_);
  if (course_.motion == Motion::Pull) return target_reach_->can_match(scene_, {});
  const std::span<const Square> frozen = freeze_.among(scene_.layout(), scene_.boxes());
  const auto is_placed = [&](Square box) { return course_.layout.has(box, kGoal); };
  return std::ranges::all_of(frozen, is_placed) && target_reach_->can_match(scene_, frozen);
}

Corrals& Explorer::corrals() {
  if (!std::exchange(knows_corrals_, true)) {
    corrals_.find(scene_.layout(), scene_.boxes(), scene_.reach());
    budget_.spend(8 * (course_.floor_size() - std::ssize(scene_.reach().squares())));
  }
  return corrals_;
}

std::span<const Square> Explorer::boxes_to_move() {
  if (course_.motion == Motion::Pull || tells_squares_apart_ || !scene_.has_corrals()) {
    return scene_.boxes();
  }
  budget_.spend(50 * corrals().count());
  return corrals().pressing_boxes(scene_.layout(), scene_.reach()).value_or(scene_.boxes());
}

Trail Explorer::trail_through(int parent, int node) {
  Trail trail;
  for (; parent >= 0; parent = graph_.link(parent, course_.motion).parent) trail.push_back(parent);
  std::ranges::reverse(trail);
  for (; node >= 0; node = graph_.link(node, reverse_of(course_.motion)).parent) {
    trail.push_back(node);
  }
  if (course_.motion == Motion::Pull) std::ranges::reverse(trail);
  return trail;
}

}  // namespace sokoscope

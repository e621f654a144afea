#include "core/solver/tidy/shortcut.h"

#include <algorithm>
#include <deque>
#include <queue>

#include "core/analysis/freeze.h"
#include "core/solver/search/graph.h"
#include "core/solver/search/scene.h"

namespace sokoscope {
namespace {

/// A* over positions just after a push, with each box's distance to its nearest goal as the bound.
class ShortcutSearch {
 public:
  ShortcutSearch(const Course& course, const Vicinity& vicinity, Objective objective,
                 Length to_beat, Budget& budget)
      : course_(course),
        vicinity_(vicinity),
        objective_(objective),
        to_beat_(to_beat),
        budget_(budget),
        scene_(course.layout),
        graph_(course.layout, course.box_count(), &budget),
        arrivals_(&budget),
        queue_(std::greater{}, std::pmr::vector<Entry>(&budget)) {}

  std::optional<Pushes> run(Square player) {
    key_ = course_.sources;
    key_.push_back(player);
    scene_.set_out(key_);
    expand(Link::kRoot, 0);
    while (!queue_.empty()) {
      const int node = queue_.top().second;
      queue_.pop();
      if (std::exchange(arrivals_[node].is_expanded, true)) continue;
      scene_.set_out(graph_.key_of(node));
      if (std::ranges::equal(scene_.boxes(), course_.targets)) return pushes_to(node);
      expand(node, arrivals_[node].length);
    }
    return std::nullopt;
  }

 private:
  using Entry = std::pair<Length, int>;
  struct Arrival {
    Length length = 0;
    int parent = 0;
    std::uint8_t direction = 0;
    bool is_expanded = false;
  };

  void expand(int node, Length length) {
    budget_.count_node();
    scene_.look_around();
    scene_.measure_walks(walk_to_);
    budget_.spend(100 + 10 * std::ssize(scene_.reach().squares()) + 20 * course_.box_count());
    Layout& layout = scene_.layout();
    std::uint64_t marks = 0;
    std::int64_t distance = 0;
    for (const Square box : scene_.boxes()) {
      marks += Vicinity::mark_of(box);
      distance += course_.distance[box];
    }
    for (const Square box : scene_.boxes()) {
      for (int side = 0; side < 4; ++side) {
        const Square stand = box + layout.offset(side);
        const Square to = box - layout.offset(side);
        if (!scene_.reach().contains(stand) || !layout.can_shift(box, side, Motion::Push)) continue;
        if (!vicinity_.contains(marks - Vicinity::mark_of(box) + Vicinity::mark_of(to))) continue;
        const Length after = length + length_of(objective_, walk_to_[stand] + 1, 1);
        const std::int64_t left = distance - course_.distance[box] + course_.distance[to];
        const Length bound = after + length_of(objective_, left, left);
        if (bound >= to_beat_ || freeze_.is_fatal_move(layout, box, to)) continue;
        arrive(box, to, {after, node, static_cast<std::uint8_t>(side ^ 2)}, bound);
      }
    }
  }

  void arrive(Square box, Square to, const Arrival& arrival, Length bound) {
    key_.assign(scene_.key().begin(), scene_.key().end());
    move_box(key_, box, to);
    key_.back() = box;
    budget_.spend(150 + 4 * course_.box_count());
    const int node = graph_.insert(key_);
    if (node == std::ssize(arrivals_)) {
      arrivals_.push_back(arrival);
    } else if (arrival.length < arrivals_[node].length) {
      arrivals_[node] = arrival;
    } else {
      return;
    }
    queue_.emplace(bound, node);
  }

  Pushes pushes_to(int node) {
    Pushes pushes;
    for (; node != Link::kRoot; node = arrivals_[node].parent) {
      pushes.push_back({graph_.key_of(node).back(), arrivals_[node].direction});
    }
    std::ranges::reverse(pushes);
    return pushes;
  }

  const Course& course_;
  const Vicinity& vicinity_;
  Objective objective_;
  Length to_beat_;
  Budget& budget_;
  Scene scene_;
  Freeze freeze_;
  Graph graph_;
  std::pmr::deque<Arrival> arrivals_;  ///< by node
  std::priority_queue<Entry, std::pmr::vector<Entry>, std::greater<>> queue_;
  std::vector<Square> key_;
  std::vector<int> walk_to_;
};

}  // namespace

std::optional<Pushes> find_shortcut(const Course& course, Square player, const Vicinity& vicinity,
                                    Objective objective, Length to_beat, Budget& budget) {
  return ShortcutSearch(course, vicinity, objective, to_beat, budget).run(player);
}

}  // namespace sokoscope

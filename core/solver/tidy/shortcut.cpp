#include "core/solver/tidy/shortcut.h"

#include <algorithm>
#include <deque>
#include <queue>

#include "core/analysis/freeze.h"
#include "core/solver/search/graph.h"
#include "core/solver/search/search_state.h"

namespace sokoscope {
namespace {

/// A* over positions just after a push, with each box's distance to its nearest goal as the bound.
class ShortcutSearch {
 public:
  ShortcutSearch(const Subproblem& problem, const Vicinity& vicinity, Objective objective,
                 Length to_beat, Budget& budget)
      : problem_(problem),
        vicinity_(vicinity),
        objective_(objective),
        to_beat_(to_beat),
        budget_(budget),
        state_(problem.layout),
        graph_(problem.layout, problem.box_count(), &budget),
        arrivals_(&budget),
        queue_(std::greater{}, std::pmr::vector<Entry>(&budget)) {}

  std::optional<Pushes> run(Square player) {
    key_ = problem_.sources;
    key_.push_back(player);
    state_.load(key_);
    expand(Link::kRoot, 0);
    while (!queue_.empty()) {
      const int node = queue_.top().second;
      queue_.pop();
      if (std::exchange(arrivals_[node].is_expanded, true)) continue;
      state_.load(graph_.key_of(node));
      if (std::ranges::equal(state_.boxes(), problem_.targets)) return pushes_to(node);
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
    state_.update_reach();
    state_.measure_walks(walk_to_);
    budget_.spend(100 + 10 * std::ssize(state_.reach().squares()) + 20 * problem_.box_count());
    Layout& layout = state_.layout();
    std::uint64_t hash = 0;
    std::int64_t distance = 0;
    for (const Square box : state_.boxes()) {
      hash += Vicinity::hash_of(box);
      distance += problem_.distance[box];
    }
    for (const Square box : state_.boxes()) {
      for (int side = 0; side < 4; ++side) {
        const Square stand = box + layout.offset(side);
        const Square to = box - layout.offset(side);
        if (!state_.reach().contains(stand) || !layout.can_shift(box, side, Motion::Push)) continue;
        if (!vicinity_.contains(hash - Vicinity::hash_of(box) + Vicinity::hash_of(to))) continue;
        const Length after = length + length_of(objective_, walk_to_[stand] + 1, 1);
        const std::int64_t left = distance - problem_.distance[box] + problem_.distance[to];
        const Length bound = after + length_of(objective_, left, left);
        if (bound >= to_beat_ || freeze_.is_fatal_move(layout, box, to)) continue;
        arrive(box, to, {after, node, static_cast<std::uint8_t>(side ^ 2)}, bound);
      }
    }
  }

  void arrive(Square box, Square to, const Arrival& arrival, Length bound) {
    key_.assign(state_.key().begin(), state_.key().end());
    move_box(key_, box, to);
    key_.back() = box;
    budget_.spend(150 + 4 * problem_.box_count());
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

  const Subproblem& problem_;
  const Vicinity& vicinity_;
  Objective objective_;
  Length to_beat_;
  Budget& budget_;
  SearchState state_;
  Freeze freeze_;
  Graph graph_;
  std::pmr::deque<Arrival> arrivals_;  ///< by node
  std::priority_queue<Entry, std::pmr::vector<Entry>, std::greater<>> queue_;
  std::vector<Square> key_;
  std::vector<int> walk_to_;
};

}  // namespace

std::optional<Pushes> find_shortcut(const Subproblem& problem, Square player,
                                    const Vicinity& vicinity, Objective objective, Length to_beat,
                                    Budget& budget) {
  return ShortcutSearch(problem, vicinity, objective, to_beat, budget).run(player);
}

}  // namespace sokoscope

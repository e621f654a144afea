#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "core/solver/features/assignment.h"
#include "core/solver/optimal/stances.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Searches for the fewest pushes or moves from both ends, by Sadhukhan's BAE*. A position ranks by
/// its cost, its bound to the far end, and by how much its cost exceeds its bound to the near end.
/// No solution that is still to be found is shorter than the mean of the two sides' least ranks.
class TwoWaySearch {
 public:
  /// `forward` has no dead box.
  TwoWaySearch(const Task& task, const Subproblem& forward, Objective objective, Budget& budget);

  /// Expands one position. Not to be called once `bound` is kNoWay.
  void advance();

  /// No solution is shorter than both this and `best_length`.
  int bound() const;

  /// Of the shortest solution so far; kNoWay without one.
  int best_length() const { return best_length_; }
  Pushes best();

 private:
  struct Side {
    Side(const Subproblem& problem, TwoWaySearch& search);

    int cost_of(int node) const { return node < std::ssize(costs) ? costs[node] : kNoWay; }

    Explorer explorer;
    Assignment to_far_end;
    std::pmr::deque<int> costs;  ///< by node
    /// By rank, and then the dearest first, which is the nearest to the other side.
    std::pmr::map<std::pair<int, int>, std::pmr::vector<int>> queue;
    std::int64_t waiting = 0;
    std::int64_t expanded = 0;
    std::int64_t test_credit = 1'000;  ///< how many more tests may find nothing
  };

  struct Step {
    BoxMove move;
    int cost = 0;
  };

  Side& opposite(const Side& side) { return &side == &forward_ ? backward_ : forward_; }
  static bool is_lost(Side& side, int node);
  void list_steps(Side& side);
  void list_pulls_with_walks();
  void arrive(Side& side, int parent, int node, int cost);
  std::optional<Push> push_between(Key before, Key after) const;
  void file(Side& side, int node, int cost);

  const Task& task_;
  Budget& budget_;
  bool counts_moves_;
  Subproblem reverse_;
  Graph graph_;
  Stances stances_;
  Symmetries symmetries_;
  Side forward_;
  Side backward_;
  std::vector<Step> steps_;
  std::vector<int> walk_to_;
  int best_length_ = kNoWay;
  SearchPath best_path_;
};

}  // namespace sokoscope

#pragma once

#include <deque>
#include <vector>

#include "core/solver/optimal/search_end.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Searches for the fewest pushes from both ends.
class TwoWaySearch {
 public:
  /// `forward` has no dead box.
  TwoWaySearch(const Task& task, const Subproblem& forward, Budget& budget);

  /// Expands one position. Not to be called once `bound` is kNoWay.
  void advance();

  /// No solution is shorter than both this and `best_length`.
  int bound() const { return forward_.end.bound_with(backward_.end); }

  /// Of the shortest solution so far; kNoWay without one.
  int best_length() const { return best_length_; }
  Pushes best();

 private:
  struct Side {
    Side(const Subproblem& problem, TwoWaySearch& search);

    int cost_of(int node) const { return node < std::ssize(costs) ? costs[node] : kNoWay; }

    SearchEnd end;
    std::pmr::deque<int> costs;  ///< by node
  };

  Side& opposite(const Side& side) { return &side == &forward_ ? backward_ : forward_; }
  void list_steps(Explorer& explorer);
  void arrive(Side& side, int parent, int node, int cost);
  void file(Side& side, int node, int cost);

  const Task& task_;
  Budget& budget_;
  Subproblem reverse_;
  Graph graph_;
  Stances stances_;
  Symmetries symmetries_;
  Side forward_;
  Side backward_;
  std::vector<BoxMove> steps_;
  int best_length_ = kNoWay;
  SearchPath best_path_;
};

}  // namespace sokoscope

#pragma once

#include <vector>

#include "core/review/search/graph_search.h"

namespace sokoscope {

/// All the solutions that run through the positions which a search has visited.
class NearSolutions {
 public:
  /// The search must have found a solution. Both must outlive this.
  NearSolutions(PushGraph& graph, const GraphSearch& search);

  /// How many positions lie on a solution with at most `most_pushes`.
  int positions_within(int most_pushes) const;

  /// The simulated player of Difficulty follows such a solution in one try of 10 to this power.
  /// It is worked out exactly, not by sampling.
  double odds_exponent(int most_pushes) const;

 private:
  class Chances;

  /// Adds to `next` where the player goes from `node`, if that leaves at most `most_left` pushes.
  void push_on(int node, std::span<const double> by_last_box, int most_left, Chances& next) const;

  PushGraph& graph_;
  const GraphSearch& search_;
  std::vector<int> pushes_left_;  ///< by node, or kNoWay
};

}  // namespace sokoscope

#pragma once

#include <map>
#include <utility>
#include <vector>

#include "core/solver/features/assignment.h"
#include "core/solver/optimal/stances.h"
#include "core/solver/search/explorer.h"

namespace sokoscope {

/// One direction of Sadhukhan's BAE*. A position ranks by its cost, its bound to the far end, and
/// by how much its cost exceeds its bound to the near end. No solution that is still to be found is
/// shorter than the mean of the two directions' least ranks.
class SearchEnd {
 public:
  /// Bounds on the pushes between a position and the two ends.
  struct Bounds {
    int ahead = 0;
    int behind = 0;
  };

  /// Something that waits to be expanded, by its owner's number.
  struct Waiting {
    int number = 0;
    int cost = 0;
  };

  SearchEnd(const Subproblem& problem, Graph& graph, Budget& budget, Square player,
            Symmetries& symmetries);

  Explorer& explorer() { return explorer_; }

  /// Of the explorer's state. `ahead` is Assignment::kImpossible where it cannot be won.
  Bounds measure(Stances& stances, SearchEnd& opposite);

  /// Whether the explorer's state, which is `node`, fails the deadlock tests. They are only sampled
  /// where they do not pay.
  bool is_lost(int node);

  void add(Waiting waiting, Bounds bounds);

  /// Removes and returns an entry of the lowest rank. The queue must not be empty.
  Waiting take();

  bool has_fewer_waiting_than(const SearchEnd& other) const { return waiting_ < other.waiting_; }

  /// The lower bound on solutions not yet found; kNoWay once either direction's queue is empty.
  int bound_with(const SearchEnd& opposite) const;

 private:
  Explorer explorer_;
  Assignment to_far_end_;

  /// By rank, and then the highest cost first, as that is the nearest to the other direction.
  std::pmr::map<std::pair<int, int>, std::pmr::vector<int>> queue_;
  std::int64_t waiting_ = 0;
  std::int64_t examined_ = 0;
  std::int64_t test_credit_ = 1'000;  ///< how many more tests may find nothing
};

}  // namespace sokoscope

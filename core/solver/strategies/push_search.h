#pragma once

#include <deque>
#include <map>
#include <vector>

#include "core/solver/features/assignment.h"
#include "core/solver/strategies/strategy.h"

namespace sokoscope {

/// Best-first search, push by push. For any solution it goes by the pushes that are left alone,
/// which is quick on small levels. For the fewest pushes or moves it is A*, and must be the only
/// strategy of its graph.
class PushSearch final : public Strategy {
 public:
  PushSearch(Explorer& explorer, Objective objective);

  bool is_exhausted() const override { return queue_.empty(); }
  std::optional<SearchPath> advance() override;

 private:
  struct Candidate {
    int parent = 0;
    int cost = 0;
    int stance = 0;
  };

  bool improves(int node, int cost);
  void expand(int node, int cost);

  Explorer& explorer_;
  Objective objective_;
  Assignment assignment_;
  std::pmr::map<std::int64_t, std::pmr::vector<Candidate>> queue_;
  NodeSet seen_;
  std::pmr::deque<int> costs_;  ///< by node, for A*
  std::vector<int> walk_to_;    ///< by square, for the fewest moves
  int expanded_ = 0;
};

}  // namespace sokoscope

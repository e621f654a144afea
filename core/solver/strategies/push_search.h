#pragma once

#include <map>
#include <vector>

#include "core/solver/features/assignment.h"
#include "core/solver/strategies/strategy.h"

namespace sokoscope {

/// Best-first search, one push at a time, ordered only by the lower bound on the remaining pushes.
/// That is quick on small levels.
class PushSearch final : public Strategy {
 public:
  explicit PushSearch(Explorer& explorer);

  bool is_exhausted() const override { return queue_.empty(); }
  std::optional<SearchPath> advance() override;

 private:
  struct Candidate {
    int parent = 0;
    int stance = 0;
  };

  void expand(int node);

  Explorer& explorer_;
  Assignment assignment_;
  std::pmr::map<int, std::pmr::vector<Candidate>> queue_;
  NodeSet seen_;
  int expanded_ = 0;
};

}  // namespace sokoscope

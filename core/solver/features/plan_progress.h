#pragma once

#include <vector>

#include "core/analysis/layout.h"
#include "core/solver/planning/plan.h"

namespace sokoscope {

/// Measures how far along a Plan a position is. At stage s of the plan, its `first_squares` are
/// filled and its first s steps are done. A position is at the last stage for which it has a box on
/// every square that the stage asks for.
class PlanProgress {
 public:
  PlanProgress(const Layout& layout, Plan plan);

  /// Measures the position on `layout`, as if it had no box on `lifted`.
  void set_position(const Layout& layout, Square lifted = 0);

  /// The placements that are still to be made, and the same with a box put on `square`.
  int left() const { return left_; }
  int left_with(Square square) const { return std::min(left_, left_with_[square]); }

  int remoteness(Square square) const { return plan_.remoteness[square]; }

  /// Of all the boxes that the plan has placed, with `left` to go.
  int placed_remoteness(int left) const { return placed_remoteness_[left]; }

  /// By square: whether the plan wants a box there at this stage.
  void mark_placed(std::vector<std::uint8_t>& is_placed) const;

  int length() const { return static_cast<int>(plan_.first_squares.size() + plan_.steps.size()); }

 private:
  Plan plan_;
  std::vector<int> placed_remoteness_;
  int left_ = 0;
  std::vector<int> left_with_;
  std::vector<Square> wanted_;  ///< the squares that have a value there
};

}  // namespace sokoscope

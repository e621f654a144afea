#pragma once

#include <vector>

#include "core/analysis/layout.h"
#include "core/solver/planning/plan.h"

namespace sokoscope {

/// Measures how far along a Plan a position is. Stage s has the groundwork laid and s steps taken;
/// a position is at the last stage of which it has every box.
class Headway {
 public:
  Headway(const Layout& layout, Plan plan);

  /// Takes up the position on `layout`, as if it had no box on `lifted`.
  void take_up(const Layout& layout, Square lifted = 0);

  /// The placements that are still to be made, and the same with a box put on `square`.
  int left() const { return left_; }
  int left_with(Square square) const { return std::min(left_, left_with_[square]); }

  bool is_astray(Square square) const { return plan_.is_astray[square] != 0; }

  /// How many of the boxes that the plan has placed, with `left` to go, stand on squares astray.
  int excused(int left) const { return excused_[left]; }

  /// By square: whether the plan wants a box there at this stage.
  void mark_placed(std::vector<std::uint8_t>& is_placed) const;

  int length() const { return static_cast<int>(plan_.groundwork.size() + plan_.steps.size()); }

 private:
  Plan plan_;
  std::vector<int> excused_;
  int left_ = 0;
  std::vector<int> left_with_;
  std::vector<Square> wanted_;  ///< the squares that have a value there
};

}  // namespace sokoscope

#pragma once

#include <vector>

#include "core/solver/search/subproblem.h"

namespace sokoscope {

/// Splits the pushes of every solution into a fixed part, the cheapest assignment of the start, and
/// a detour for each push: by how much it fails to bring its box nearer. "Nearer" is measured by
/// the assignment's dual values, so that it holds whichever goal the box ends on, and detours of
/// different boxes can be added. None is negative.
class Detours {
 public:
  /// `problem` must be the forward one, and small enough for Stances.
  Detours(const Subproblem& problem, Square player, Budget& budget);

  /// A solution's pushes are at least this plus its detours. May be Assignment::kImpossible.
  int fixed_pushes() const { return fixed_pushes_; }

  /// The detour of pushing `box` from `side`. That push must be possible.
  int of(Square box, int side) const { return by_stance_[stance_of(box, side)]; }

  /// The pushes that a box in this stance needs without detours, measured to the deepest goal.
  int height(int stance) const { return heights_[stance]; }

 private:
  int fixed_pushes_;
  std::vector<int> heights_;
  std::vector<int> by_stance_;
};

}  // namespace sokoscope

#pragma once

#include <algorithm>
#include <vector>

#include "core/analysis/lone_box.h"
#include "core/solver/search/budget.h"

namespace sokoscope {

/// The problem of one search direction: forward, boxes are pushed from the start to the goals;
/// backward, they are pulled from the goals to the start. It does not change during a search.
struct Subproblem {
  /// `area` is the play area, with neither boxes nor dead squares. Squares are in reading order.
  Subproblem(Layout area, Motion direction, std::vector<Square> from, std::vector<Square> to);
  Subproblem(const Subproblem&) = delete;

  int floor_size() const { return static_cast<int>(layout.floor().size()); }
  int box_count() const { return static_cast<int>(sources.size()); }

  /// Whether a box starts on a dead square.
  bool has_dead_box() const {
    return std::ranges::any_of(sources, [&](Square box) { return layout.has(box, kDead); });
  }

  Motion motion;
  std::vector<Square> sources;
  std::vector<Square> targets;
  Layout layout;  ///< kGoal marks the targets, and kDead the squares that lead to none
  SideMap walls;
  LoneBox lone_box;
  std::vector<int> distance;  ///< by square, to the nearest target
};

}  // namespace sokoscope

#pragma once

#include <span>
#include <vector>

#include "core/analysis/lone_box.h"

namespace sokoscope {

/// The pushes that a position would need if boxes never stood in each other's way: the cheapest way
/// of giving each box a goal of its own. No solution has fewer.
class GoalDistance {
 public:
  /// Sets kDead on the floor of `layout` from which no goal can be reached. It must hold no boxes.
  GoalDistance(Layout& layout, std::span<const Square> goals);

  /// For as many boxes as there are goals; kNoWay where they cannot each have one.
  int of(std::span<const Square> boxes);

 private:
  int count_;
  std::vector<int> pushes_;  ///< by square, then by goal

  // Scratch of the Hungarian method, by box or goal from 1.
  std::vector<int> box_price_;
  std::vector<int> goal_price_;
  std::vector<int> box_of_;
  std::vector<int> came_from_;
  std::vector<int> slack_;
  std::vector<char> is_visited_;
};

}  // namespace sokoscope

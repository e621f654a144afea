#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/analysis/sides.h"

namespace sokoscope {

inline constexpr int kNoWay = std::numeric_limits<int>::max();

/// A box and the side of it on which the player stands, as one number.
constexpr int stance_of(Square box, int side) { return box * 4 + side; }

/// Where one box can go among fixed obstacles, with the player walking round it as far as it can.
/// It goes by classic moves: its distances are no lower bounds on ice or with chains.
class LoneBox {
 public:
  /// The obstacles are those that `sides` has at this moment.
  LoneBox(const Layout& layout, const SideMap& sides, Flags obstacles = kWall);

  SideSet joined(int stance) const { return joined_[stance]; }

  /// The stance after the player, from its side, has moved the box a square; -1 if it is blocked.
  int after(int stance, Motion motion) const {
    const int side = stance & 3;
    const int offset = offsets_[side];
    const int next = stance + 4 * (motion == Motion::Push ? -offset : offset);
    return joined_[next] != 0 && (motion == Motion::Pull || joined_[stance ^ 2] != 0) ? next : -1;
  }

  /// For each stance, the fewest steps of `motion` that bring the box to a target, or kNoWay.
  std::vector<int> distances(std::span<const Square> targets, Motion motion) const;

 private:
  const Layout* layout_;
  std::array<int, 4> offsets_;
  std::vector<SideSet> joined_;
};

/// Sets kDead on the floor from which, by `distances`, no target can be reached. Under
/// mechanics outside kClassicTestsHold it sets none.
void mark_dead_squares(Layout& layout, std::span<const int> distances);

/// The least of the four distances of a square.
int best_distance(std::span<const int> by_stance, Square square);

}  // namespace sokoscope

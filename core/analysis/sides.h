#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/analysis/layout.h"

namespace sokoscope {

/// A set of the four sides of a square; bit d is the neighbour in direction d.
using SideSet = std::uint8_t;

/// What a box on one square does to the floor around it.
struct Sides {
  std::array<SideSet, 4> joined{};  ///< where the player can walk from each side; 0 if blocked
  std::uint8_t parts = 0;           ///< how many separate regions touch the box
  std::uint8_t blocked_loops = 0;   ///< how many routes around a free-standing wall the box blocks
};

/// Tells, without a flood, between which sides of a box the player can walk.
///
/// Obstacles that touch, if only at a corner, form an island. A box parts two of its sides exactly
/// when it closes a ring between them, that is when it touches the same island on either hand.
class SideMap {
 public:
  /// At first only walls are obstacles.
  explicit SideMap(const Layout& layout);

  /// From now on these boxes are obstacles too, and no others.
  void set_boxes(std::span<const Square> boxes);

  /// Takes one of those boxes away, by its index, and puts back the one taken before.
  void lift(int index);

  /// For a box on `square`, which must be free.
  Sides at(Square square) const;

  /// How many free-standing walls are joined to another by boxes. Each is a route that is blocked.
  int blocked_loops() const;

 private:
  int ring_of(Square square) const;  ///< a bit for each obstacle among the eight around
  int root_of(int island) const;
  void unite(int first, int second);
  void join_islands(int except);

  std::array<int, 8> ring_;
  std::vector<int> island_;  ///< by square: 0 for free floor, then walls, then one for each box
  std::vector<int> parent_;
  std::vector<int> with_all_;  ///< the same, with no box lifted
  int wall_islands_ = 0;       ///< with island 0
  std::vector<Square> boxes_;
  std::vector<std::pair<int, int>> contacts_;
  int lifted_ = -1;
};

}  // namespace sokoscope

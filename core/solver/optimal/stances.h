#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/solver/features/assignment.h"

namespace sokoscope {

/// Tells on which side of a box the player is, were the box alone. In a doorway that matters: a box
/// that can only be pushed away from its goal needs more pushes than its square suggests. The side
/// changes only when that box moves.
class Stances {
 public:
  Stances(const Subproblem& problem, Budget& budget);

  /// A large level goes by squares.
  static Assignment::Of kind_for(const Subproblem& problem);

  /// What stands for `boxes` in an Assignment of that kind. Sides between which the player can walk
  /// give the same stance. Valid until the next call.
  std::span<const int> of(std::span<const Piece> boxes, Square player);

 private:
  int side_in_doorway(Square box, Square player);

  const Subproblem& problem_;
  Budget& budget_;
  std::vector<int> only_side_;  ///< by square; -1 where a box divides the floor
  std::pmr::vector<std::pmr::vector<std::uint8_t>> sides_;  ///< by such a square, then the player's
  std::vector<int> stances_;
};

}  // namespace sokoscope

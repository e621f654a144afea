#pragma once

#include <cstdint>
#include <vector>

#include "core/solver/search/subproblem.h"

namespace sokoscope {

/// A part of a level from which boxes can still be fetched once the targets are full: all the floor
/// from which a box can be pushed to one starting square without crossing a target.
struct SupplyArea {
  std::vector<std::uint8_t> contains;  ///< by square
  std::vector<Square> hubs;            ///< starting squares in it that can all reach one another

  /// By square: whether a box can get there from one of `hubs`.
  std::vector<std::uint8_t> supplies;

  /// By square: 0 inside, and at least 1 outside.
  std::vector<std::uint8_t> remoteness;
};

/// The area that holds the most starting boxes, among those whose hubs lie outside `other`, if that
/// is given. It is empty, with no hubs, if there is none.
SupplyArea largest_supply_area(const Subproblem& problem, Budget& budget,
                               const SupplyArea* other = nullptr);

/// Raises the remoteness of each square by how far a box on it has to be brought.
void grade_remoteness(const Subproblem& problem, SupplyArea& area);

}  // namespace sokoscope

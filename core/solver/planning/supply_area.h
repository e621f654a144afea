#pragma once

#include <cstdint>
#include <vector>

#include "core/solver/search/subproblem.h"

namespace sokoscope {

/// The part of a level from which boxes can still be fetched once the targets are full. Among the
/// squares that hold a box at the start, take one to which the most others can be pushed without
/// crossing a target. The area is all the floor from which a box can be pushed to that square.
struct SupplyArea {
  SupplyArea(const Subproblem& problem, Budget& budget);

  std::vector<std::uint8_t> contains;  ///< by square
  std::vector<Square> hubs;            ///< starting squares in it that can all reach one another
  std::vector<std::uint8_t>
      supplies;  ///< by square: whether a box can get there from one of `hubs`
};

}  // namespace sokoscope

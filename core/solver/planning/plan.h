#pragma once

#include <cstdint>
#include <vector>

#include "core/model/square_set.h"

namespace sokoscope {

/// An order in which to fill the targets. It only guides a search, and may be wrong.
struct Plan {
  struct Step {
    Square from = 0;  ///< where an earlier step has parked the box; 0 for any box
    Square to = 0;
  };

  std::vector<Square> first_squares;  ///< to be filled first, in any order
  std::vector<Step> steps;

  /// Indexed by square. Where filling the targets will cut off a box that waits there, its distance
  /// from a safe square; elsewhere 0. May be empty.
  std::vector<std::uint8_t> remoteness;
};

}  // namespace sokoscope

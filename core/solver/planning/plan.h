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

  /// By square: 0, or where a box that waits will be cut off as the targets fill, how far it is
  /// from safety. May be empty.
  std::vector<std::uint8_t> remoteness;
};

}  // namespace sokoscope

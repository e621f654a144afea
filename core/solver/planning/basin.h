#pragma once

#include <cstdint>
#include <vector>

#include "core/solver/search/course.h"

namespace sokoscope {

/// The part of a level that goes on supplying boxes when the targets are full: of all squares that
/// hold a box at the start, one to which most others can be taken without crossing a target, and
/// the floor from which that can be done.
struct Basin {
  Basin(const Course& course, Budget& budget);

  std::vector<std::uint8_t> contains;  ///< by square
  std::vector<Square> springs;         ///< its sources that can all reach one another
  std::vector<std::uint8_t> supplies;  ///< by square: whether a box can get there from a spring
};

}  // namespace sokoscope

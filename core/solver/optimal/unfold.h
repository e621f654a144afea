#pragma once

#include <vector>

#include "core/solver/search/symmetries.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// The pushes along `positions`, which has the Key after each push of a solution, in any of its
/// images. Of each it takes the image that is one push, and the shortest walk, away. For the fewest
/// moves the player stands where the push leaves it; otherwise anywhere in that region.
Pushes unfold(const Task& task, const Symmetries& symmetries,
              const std::vector<std::vector<Square>>& positions, Objective objective);

}  // namespace sokoscope

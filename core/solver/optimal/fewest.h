#pragma once

#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// A solution with the fewest pushes or moves; none if there is proven to be none.
std::optional<Pushes> search_for_fewest(const Task& task, Objective objective, Budget& budget);

}  // namespace sokoscope

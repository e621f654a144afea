#pragma once

#include <limits>

#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Takes needless pushes out of a solution. A run is consecutive pushes of one box. Each is given
/// its best route, and is joined to the same box's next run, early or late, where that is shorter.
/// It stops once the budget has counted `end`.
/// `pushes` is a solution at every moment, so it can be used when the budget throws.
void join_push_runs(const Task& task, Objective objective, Budget& budget, Pushes& pushes,
                    Effort end = std::numeric_limits<Effort>::max());

}  // namespace sokoscope

#pragma once

#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Takes needless pushes out of a solution. A haul is a run of pushes of one box. Each is given its
/// best route, and is joined to the same box's next haul, early or late, where that is shorter.
/// `pushes` is a solution at every moment, so it can be used when the budget throws.
void join_hauls(const Task& task, Objective objective, Budget& budget, Pushes& pushes);

}  // namespace sokoscope

#pragma once

#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Takes needless walks out of a solution: wherever it saves moves, two neighbouring stretches of
/// its pushes change places. It stops once the budget has counted `end`. `pushes` is a solution at
/// every moment, so it can be used when the budget throws.
void reorder_push_runs(const Task& task, Budget& budget, Effort end, Pushes& pushes);

}  // namespace sokoscope

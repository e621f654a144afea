#pragma once

#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Takes moves out of a solution by choosing anew which box goes where: it keeps the order in which
/// squares are filled, and lets handier boxes fill them, by shorter routes. That may add pushes.
/// `problem` is the task's forward one. It stops once the budget has counted `end`, and leaves
/// `pushes` as they were if the budget throws.
void exchange_boxes(const Task& task, const Subproblem& problem, Budget& budget, Effort end,
                    Pushes& pushes);

}  // namespace sokoscope

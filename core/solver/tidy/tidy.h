#pragma once

#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Shortens a solution that was found for `objective`, for a small part of the effort that the
/// search took, or a few milliseconds. A limit only ends it early. `task` is that of `start`.
Moves tidy_moves(const Board& board, const Position& start, const Task& task, Objective objective,
                 Budget& budget, const Pushes& pushes);

}  // namespace sokoscope

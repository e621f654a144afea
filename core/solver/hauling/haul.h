#pragma once

#include <optional>

#include "core/solver/tidy/pushes.h"

namespace sokoscope {

/// Whether it has very many boxes, and any box may fill any goal with the player ending anywhere.
bool suits_hauling(const Task& task);

/// Tries a level of very many boxes with a Hauler. What that leaves undone goes to the usual
/// strategies, as a level in which most boxes that are in place have become walls. The effort is
/// bounded, and to fail proves nothing. `task` is on `board`.
std::optional<Pushes> haul(const Board& board, const Task& task, Budget& budget);

}  // namespace sokoscope

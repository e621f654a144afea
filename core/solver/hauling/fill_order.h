#pragma once

#include <vector>

#include "core/solver/task.h"

namespace sokoscope {

/// An order in which to fill the goals, so that each can still be pushed into when those before it
/// are full. It is found in linear time, by emptying the full goals from the outside in, and it
/// minds neither the boxes that wait nor the walk round the one that moves.
std::vector<Square> fill_order_of(const Task& task);

}  // namespace sokoscope

#pragma once

#include <functional>

#include "core/generate/generated.h"
#include "core/generate/level_order.h"

namespace sokoscope {

/// Changes a random room a wall or a goal at a time, and keeps the changes that make its hardest
/// start harder. Where the order has a range, the level lies in it, as near as can be found to
/// `share` of the way through: that of difficulty, or else that of pushes.
///
/// None where it comes upon no level that `is_wanted`, within the limits or in some thousands of
/// rooms. The order must pass `check_order`.
std::optional<PulledStart> new_level(const LevelOrder& order, std::uint64_t seed,
                                     const GeneratorLimits& limits, double share = 0.5,
                                     const std::function<bool(const Grid&)>& is_wanted = {});

}  // namespace sokoscope

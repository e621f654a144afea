#pragma once

#include <functional>

#include "core/generate/generated.h"
#include "core/model/result.h"

namespace sokoscope {

inline constexpr int kMostGeneratedSide = 50;

/// The size counts the outer walls.
struct LevelOrder {
  int width = 10;
  int height = 10;
  int boxes = 4;
};

/// Fails for an order that is past a limit, or that no level can meet for lack of room.
Result<> check_order(const LevelOrder& order);

/// Changes a random room a wall or a goal at a time, and keeps the changes that make its hardest
/// start harder. None where it comes upon no level that `is_wanted`, within the limits or in some
/// thousands of rooms. The order must pass `check_order`.
std::optional<PulledStart> new_level(const LevelOrder& order, std::uint64_t seed,
                                     const GeneratorLimits& limits,
                                     const std::function<bool(const Grid&)>& is_wanted = {});

}  // namespace sokoscope

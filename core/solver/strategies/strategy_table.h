#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/solver/features/features.h"
#include "core/solver/planning/planner.h"

namespace sokoscope {

/// One strategy of a Portfolio.
struct StrategySpec {
  Motion motion = Motion::Push;
  std::optional<Supply> supply;  ///< of a PlannedSearch; none for a PushSearch
  Weights weights;
  int share = 1;        ///< of the effort
  int small_share = 1;  ///< the same on a small level, where there is less to plan
};

inline constexpr Weights kBalanced{.left = 4, .stranded = 2, .regions = 2, .blocked_loops = 1};
inline constexpr Weights kStrandedFirst{.left = 4, .stranded = 4, .regions = 1};

inline constexpr std::array<StrategySpec, 6> kStrategyTable{{
    {Motion::Pull, std::nullopt, {}, 1, 2},
    {Motion::Push, std::nullopt, {}, 1, 3},
    {Motion::Push, Supply::Sources, kBalanced, 3, 1},
    {Motion::Push, Supply::Area, kStrandedFirst, 3, 1},
    {Motion::Pull, Supply::Sources, kBalanced, 1, 1},
    {Motion::Pull, Supply::Area, kStrandedFirst, 1, 1},
}};

}  // namespace sokoscope

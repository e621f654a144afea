#pragma once

#include <array>
#include <cstdint>

#include "core/solver/features/features.h"

namespace sokoscope {

enum class StrategyKind : std::uint8_t { PushByPush, Planned, Aimed };

/// Where a plan takes its boxes from.
enum class Supply : std::uint8_t {
  Sources,     ///< each from a starting square of its own
  Area,        ///< all from the largest SupplyArea
  SecondArea,  ///< all from the next, where there is one: the largest may face the wrong entrance
};

/// One strategy of a Portfolio.
struct StrategySpec {
  StrategyKind kind = StrategyKind::PushByPush;
  Motion motion = Motion::Push;
  std::array<int, 3> shares{1, 1, 1};  ///< of the effort, by LevelKind; 0 leaves it out
  Supply supply = Supply::Sources;     ///< of a PlannedSearch, like `weights`
  Weights weights;
  unsigned seed = 0;  ///< of an AimedSearch
};

inline constexpr Weights kBalanced{.left = 4, .stranded = 2, .regions = 2, .blocked_loops = 1};
inline constexpr Weights kStrandedFirst{.left = 4, .stranded = 4, .regions = 1};

inline constexpr std::array<StrategySpec, 8> kStrategyTable{{
    {StrategyKind::PushByPush, Motion::Pull, {2, 1, 1}},
    {StrategyKind::PushByPush, Motion::Push, {3, 1, 1}},
    {StrategyKind::Planned, Motion::Push, {1, 3, 8}, Supply::Sources, kBalanced},
    {StrategyKind::Planned, Motion::Push, {1, 3, 16}, Supply::Area, kStrandedFirst},
    {StrategyKind::Planned, Motion::Push, {0, 0, 16}, Supply::SecondArea, kStrandedFirst},
    {StrategyKind::Planned, Motion::Pull, {1, 1, 2}, Supply::Sources, kBalanced},
    {StrategyKind::Planned, Motion::Pull, {1, 1, 3}, Supply::Area, kStrandedFirst},
    {StrategyKind::Aimed, Motion::Push, {8, 22, 12}},
}};

}  // namespace sokoscope

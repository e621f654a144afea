#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "tests/support/published.h"

namespace sokoscope {

/// A fixed change to a published level that its stored solution still wins.
enum class RuleVariant : std::uint8_t {
  SpareGoal,   ///< one more goal, on the middle one of the empty squares
  SpareBox,    ///< the middle goal is taken away
  TwoColours,  ///< the boxes are red and blue in turn, and each goal is as the box that ends on it
  Chains,      ///< push=any
};

inline constexpr std::array kRuleVariants{RuleVariant::SpareGoal, RuleVariant::SpareBox,
                                          RuleVariant::TwoColours, RuleVariant::Chains};

Grid variant_of(const PublishedLevel& level, RuleVariant variant);

/// A `random_tiny_level` under random rules, with random kinds and labels strewn over it. They may
/// share a cell in ways that no designer would choose, such as a box in a door on ice.
Grid random_jumble(std::uint32_t seed);

}  // namespace sokoscope

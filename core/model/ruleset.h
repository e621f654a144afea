#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/model/limits.h"
#include "core/model/result.h"

namespace sokoscope {

/// What a win asks for. The three agree where a level keeps as many boxes as goals.
enum class WinRule : std::uint8_t {
  Exact,     ///< the boxes stand on exactly the goals
  AllGoals,  ///< every goal has a box
  AllBoxes,  ///< every box is on a goal
};

enum class EdgeRule : std::uint8_t {
  Open,  ///< a level needs walls around it
  Wall,  ///< the edge of its rectangle is meant to stop the player and the boxes
};

enum class IceRule : std::uint8_t { All, Boxes };

/// No line of boxes is longer.
inline constexpr int kAnyPush = kMaxSide;

/// The settings in which games differ. The defaults are classic Sokoban.
struct Ruleset {
  WinRule win = WinRule::Exact;
  EdgeRule edge = EdgeRule::Open;
  IceRule ice = IceRule::All;  ///< what slides
  int push = 1;                ///< how many boxes in a line one move can push

  /// These rules, but for the keys that a text such as "win=all-goals,push=any" sets.
  Result<Ruleset> with(std::string_view text) const;

  /// The keys that differ from `base`, as `with` takes them.
  std::string text(const Ruleset& base) const;
  std::string text() const { return text({}); }

  bool operator==(const Ruleset&) const = default;
};

/// The ways in which play on a level differs from classic play, as a sum of the flags below. Code
/// that reasons about levels names those under which it holds.
using Mechanics = std::uint16_t;
inline constexpr Mechanics kClassic = 0;
inline constexpr Mechanics kSpareBoxes = 1 << 0;  ///< win=all-goals, and more boxes than goals
inline constexpr Mechanics kSpareGoals = 1 << 1;  ///< win=all-boxes, and more goals than boxes
inline constexpr Mechanics kChains = 1 << 2;      ///< a box can push a box
inline constexpr Mechanics kLabels = 1 << 3;      ///< of boxes or goals
inline constexpr Mechanics kHoles = 1 << 4;       ///< boxes can vanish, so `win` always matters
inline constexpr Mechanics kHazards = 1 << 5;
inline constexpr Mechanics kSlides = 1 << 6;
inline constexpr Mechanics kDoors = 1 << 7;
inline constexpr Mechanics kExits = 1 << 8;
inline constexpr Mechanics kAllMechanics = 0xffff;

}  // namespace sokoscope

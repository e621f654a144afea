#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "core/debug/probe/game.h"
#include "core/debug/probe/report.h"

namespace sokoscope {

enum class ProbeStage : std::uint8_t { Learning, Steering, Shrinking, Wandering, Winning };

constexpr std::string_view name_of(ProbeStage stage) {
  constexpr std::array<std::string_view, 5> kNames{"learning", "steering", "shrinking", "wandering",
                                                   "winning"};
  return kNames[static_cast<int>(stage)];
}

struct ProbeControl {
  std::uint64_t seed = 1;

  /// Asked before each input and during searches; false ends the run with what it has found.
  std::function<bool()> keep_going = [] { return true; };

  /// Asked before each input of the wandering, which a slow game cannot be given all of.
  std::function<bool()> may_wander = [] { return true; };

  /// Told when the stage changes, a situation is reached or a fault is found.
  std::function<void(ProbeStage, const ProbeReport&)> on_progress = [](auto, const auto&) {};
};

/// Steers the game into every situation, wanders, and wins; shrinks and confirms each fault. Fails
/// where the game cannot be started, or its level has not one player.
Result<ProbeReport> probe(ProbedGame& game, const ProbeControl& control);

}  // namespace sokoscope

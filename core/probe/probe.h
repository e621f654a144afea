#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>

#include "core/probe/game.h"
#include "core/probe/report.h"

namespace sokoscope::probe {

enum class Stage : std::uint8_t { Learning, Steering, Shrinking, Wandering, Winning };

constexpr std::string_view name_of(Stage stage) {
  constexpr std::array<std::string_view, 5> kNames{"learning the game", "trying each move",
                                                   "shortening a fault", "playing at random",
                                                   "trying to win"};
  return kNames[static_cast<int>(stage)];
}

inline constexpr int kAllLevels = std::numeric_limits<int>::max();

/// From a number or "all".
Result<int> parse_level_count(std::string_view text);

struct Control {
  std::uint64_t seed = 1;
  Ruleset rules{};
  Labels labels{};  ///< of the legend that the game is read by
  int levels = 1;   ///< how many to probe

  /// Asked before each input and during searches; false ends the run with what it has found.
  std::function<bool()> keep_going = [] { return true; };

  /// Asked before each input of the wandering, which a slow game cannot be given all of.
  std::function<bool()> may_wander = [] { return true; };

  /// Told when the stage changes, a situation is reached or a fault is found.
  std::function<void(Stage, const Report&)> on_progress = [](auto, const auto&) {};
};

/// Steers the game into every situation, wanders, and wins; shrinks and confirms each fault. What
/// fits a rule that was not given is no fault: that rule is assumed, and the report says so. Fails
/// where the game cannot be started, or its level has not one player.
Result<Report> probe(ProbedGame& game, const Control& control);

}  // namespace sokoscope::probe

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/grid.h"
#include "core/review/search/keep_going.h"

namespace sokoscope {

/// How hard people find a level, and the four measures that the figure is made of.
struct Difficulty {
  /// From 1. Small levels that most people win lie below 4, and those that most give up above 8.
  double figure = 0;

  /// A simulated player likes pushes that bring the boxes nearer to the goals, and likes to stay
  /// with a box. It gets through without a serious error in one try of 10 to this power.
  double odds_exponent = 0;

  /// How many positions lie on solutions with the fewest pushes, for each push: 1 where there is
  /// one order to do things in, and more where the level falls into separate tasks.
  double freedom = 1;

  /// Positions that look as if a short solution led through them, though none does.
  int false_trails = 0;

  int boxes = 0;         ///< that can move
  int placed_boxes = 0;  ///< those of them that start on a goal

  int fewest_pushes = 0;

  bool operator==(const Difficulty&) const = default;
};

/// Depends on the puzzle alone, however it is turned or decorated. None for a level that is not
/// classic, has no solution or is too large to analyse, which takes under a second to tell, and
/// once stopped.
std::optional<Difficulty> difficulty_of(const Grid& grid, const KeepGoing& keep_going = {});

/// What makes the level hard or easy, a short phrase for each measure that has something to say.
std::vector<std::string> reasons_for(const Difficulty& difficulty);

/// Those as one sentence.
std::string explanation_of(const Difficulty& difficulty);

/// For the figures of a pack in order: by how much each lies above both the levels before it and
/// those after it, where that makes it a spike, and else 0.
std::vector<double> spikes_among(std::span<const std::optional<double>> figures);

/// How many levels on either side `spikes_among` looks at.
inline constexpr int kSpikeReach = 3;

}  // namespace sokoscope

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/grid.h"
#include "core/review/search/keep_going.h"

namespace sokoscope {

/// How hard people find a level, and the two measures that the figure is made of.
struct Difficulty {
  /// From 1. Small levels that most people win lie below 4, and those that most give up above 8.
  double figure = 0;

  /// The level is too large for its solutions to be found. The odds are then sampled, the number of
  /// boxes stands in for the freedom, and false trails and the fewest pushes are not known.
  bool is_estimate = false;

  /// A simulated player likes pushes that bring the boxes nearer to the goals, and likes to stay
  /// with a box. It gets through without a serious error in one try of 10 to this power.
  double odds_exponent = 0;

  /// How many positions lie on solutions with the fewest pushes, for each push: 1 where there is
  /// one order to do things in, and more where the level falls into separate tasks.
  double freedom = 1;

  // The rest is no part of the figure.

  /// Positions that look as if a short solution led through them, though none does.
  int false_trails = 0;

  int boxes = 0;         ///< that can move
  int placed_boxes = 0;  ///< those of them that start on a goal

  std::optional<int> fewest_pushes;
  std::int64_t work = 0;  ///< that the rating took; see PushGraph::work

  bool operator==(const Difficulty&) const = default;
};

/// Depends on the puzzle alone, however it is turned or decorated. None for a level that is not
/// classic, is seen to have no solution or has more than 64 boxes, and once stopped. It takes about
/// a second at most. An estimate does not show that the level can be solved.
std::optional<Difficulty> difficulty_of(const Grid& grid, const KeepGoing& keep_going = {});

/// The estimate that `difficulty_of` gives for a large level, for a level of any size.
std::optional<Difficulty> estimated_difficulty_of(const Grid& grid,
                                                  const KeepGoing& keep_going = {});

/// "6.4", "~9" for an estimate, or "-" for none.
std::string figure_text(const std::optional<Difficulty>& difficulty);

/// What makes the level hard or easy, a short phrase for each measure that has something to say.
std::vector<std::string> reasons_for(const Difficulty& difficulty);

/// Those as one sentence.
std::string explanation_of(const Difficulty& difficulty);

/// The figure, unless it is an estimate: those are too rough to call a level a spike.
std::optional<double> measured_figure(const std::optional<Difficulty>& difficulty);

/// For the figures of a pack in order: by how much each lies above both the levels before it and
/// those after it, where that makes it a spike, and else 0.
std::vector<double> spikes_among(std::span<const std::optional<double>> figures);

/// How many levels on either side `spikes_among` looks at.
inline constexpr int kSpikeReach = 3;

}  // namespace sokoscope

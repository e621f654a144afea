#pragma once

#include <cstdint>

#include "core/solver/search/rank.h"
#include "core/solver/search/scene.h"

namespace sokoscope {

/// What a position looks like. Less of each is better.
struct Features {
  int left = 0;        ///< placements of the plan that are still to be made
  int strays = 0;      ///< boxes that the plan will cut off
  int regions = 0;     ///< see Openness
  int ties = 0;        ///< see Openness
  int hindrances = 0;  ///< pairs of boxes on Hotspots
  int contacts = 0;    ///< pairs of boxes that touch
};

/// A move, and what it leads to.
struct Candidate {
  BoxMove move;
  Features after;
  bool unblocks = false;  ///< the box has shut off floor, or kept a neighbour from moving
};

/// What each of the main Features counts for. Searches with different weights fail on different
/// levels.
struct Weights {
  int left = 0;
  int strays = 0;
  int regions = 0;
  int ties = 0;

  /// The lower, the better the position.
  std::uint64_t rank_of(const Features& features) const {
    const int score = left * features.left + strays * features.strays + regions * features.regions +
                      ties * features.ties;
    return rank_by({score / (kMostRank + 1), score % (kMostRank + 1), features.left,
                    features.hindrances, features.contacts});
  }

  /// The same for all positions that differ only in the lesser features.
  std::uint64_t cell_of(Features features) const {
    features.hindrances = features.contacts = 0;
    return rank_of(features);
  }
};

}  // namespace sokoscope

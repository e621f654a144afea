#pragma once

#include <cstdint>

#include "core/solver/search/rank.h"
#include "core/solver/search/search_state.h"

namespace sokoscope {

/// The measures by which positions are compared. Less of each is better.
struct Features {
  int left = 0;           ///< placements of the plan that are still to be made
  int stranded = 0;       ///< boxes that the plan will cut off, each by its remoteness
  int regions = 0;        ///< see Openness
  int blocked_loops = 0;  ///< see Openness
  int hindrances = 0;     ///< pairs of boxes on Hotspots
  int contacts = 0;       ///< pairs of boxes that touch
};

/// A move, and what it leads to.
struct Candidate {
  BoxMove move;
  Features after;
  bool unblocks = false;  ///< the box has shut off floor, or kept a neighbour from moving
};

/// The weight of each main feature in the score. Searches with different weights fail on different
/// levels.
struct Weights {
  int left = 0;
  int stranded = 0;
  int regions = 0;
  int blocked_loops = 0;

  /// The lower, the better the position.
  std::uint64_t rank_of(const Features& features) const {
    const int score = left * features.left + stranded * features.stranded +
                      regions * features.regions + blocked_loops * features.blocked_loops;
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

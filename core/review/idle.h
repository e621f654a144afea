#pragma once

#include <vector>

#include "core/model/grid.h"
#include "core/review/search/keep_going.h"

namespace sokoscope {

// What a level could do without. `fewest` must be a solution with the fewest pushes. All that is
// listed is proven by a solution with as few; the search for more is bounded by work, not by time.

struct IdleBoxes {
  std::vector<Cell> cells;  ///< each stays put in some solution with the fewest pushes
  bool is_complete = true;  ///< it is proven that there are no others
};

/// Boxes outside the play area are decoration, and not listed.
IdleBoxes idle_boxes_of(const Grid& grid, const Moves& fewest, const KeepGoing& keep_going = {});

/// A cell or two to spare are part of most good levels.
inline constexpr int kLeastIdleStretch = 3;

/// Joined stretches of bare floor, each in reading order, that can all be walled up together with
/// no change to the fewest pushes.
std::vector<std::vector<Cell>> idle_floor_of(const Grid& grid, const Moves& fewest,
                                             const KeepGoing& keep_going = {});

}  // namespace sokoscope

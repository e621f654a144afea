#pragma once

#include <span>
#include <vector>

#include "core/model/level.h"
#include "core/review/search/keep_going.h"

namespace sokoscope {

// What a classic level could do without. `fewest` must be a solution with the fewest pushes. All
// that is listed is proven by one solution with as few that touches none of it. So any part of it,
// or all of it, can be walled up. The search for more is bounded by work, not by time.

struct IdleBoxes {
  std::vector<Cell> cells;  ///< in reading order
  Moves solution;           ///< with the fewest pushes; it moves none of these boxes
  bool is_complete = true;  ///< it is proven that no other box can stay put along with these
};

/// Boxes outside the play area are decoration, and not listed.
IdleBoxes idle_boxes_of(const Grid& grid, const Moves& fewest, const KeepGoing& keep_going = {});

/// A cell or two to spare are part of most good levels.
inline constexpr int kLeastIdleStretch = 3;

/// The bare floor that can be walled up together with `boxes`, in reading order. Only joined
/// stretches of at least kLeastIdleStretch cells are listed.
std::vector<Cell> idle_floor_of(const Grid& grid, const IdleBoxes& boxes,
                                const KeepGoing& keep_going = {});

/// The part of `idle_floor` whose walling up breaks none of the level's own lists, and no solution
/// among `other_lists`.
std::vector<Cell> unused_by_lists(const std::vector<Cell>& idle_floor, const Level& level,
                                  std::span<const MoveList* const> other_lists);

}  // namespace sokoscope

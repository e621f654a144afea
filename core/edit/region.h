#pragma once

#include "core/model/region.h"

namespace sokoscope {

/// `grid` with bare floor in the region.
Grid cleared(Grid grid, Region region);

/// A grid that may have grown to hold something.
struct Grown {
  Grid grid;
  Cell shift;  ///< where the old cell 0,0 now is
};

/// `grid`, grown on any side to hold the region as far as kMaxSide allows.
Grown grown_to_hold(const Grid& grid, Region region);

/// `clip` laid over `grid` with its corner at `corner`. If it brings a player, the old one goes.
/// Labels keep their names, as far as the table has room; the rules stay those of `grid`.
Grown pasted(const Grid& grid, const Grid& clip, Cell corner);

/// The region taken up, leaving floor, and laid down with its corner at `corner`.
Grown moved(const Grid& grid, Region region, Cell corner);

}  // namespace sokoscope

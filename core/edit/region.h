#pragma once

#include "core/model/grid.h"

namespace sokoscope {

/// A rectangle of cells. It may reach past a grid; what lies off the grid is passed over.
struct Region {
  Cell corner;
  int height = 0;
  int width = 0;

  /// The smallest region that holds both cells.
  static Region spanning(Cell one, Cell other);
  static Region of(const Grid& grid) { return {{0, 0}, grid.height(), grid.width()}; }

  Cell last() const { return {corner.row + height - 1, corner.column + width - 1}; }
  bool contains(Cell cell) const {
    return cell.row >= corner.row && cell.row < corner.row + height &&
           cell.column >= corner.column && cell.column < corner.column + width;
  }

  /// The part that lies on the grid, which may have no cells.
  Region within(const Grid& grid) const;

  bool operator==(const Region&) const = default;
};

/// The region as a grid of its own, with floor for what lies off `grid`. This is how to copy, and
/// how to resize: a corner above or left of 0,0 adds rows or columns there.
inline Grid copied(const Grid& grid, Region region) {
  return grid.window(region.corner, region.height, region.width);
}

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
Grown pasted(const Grid& grid, const Grid& clip, Cell corner);

/// The region taken up, leaving floor, and laid down with its corner at `corner`.
Grown moved(const Grid& grid, Region region, Cell corner);

}  // namespace sokoscope

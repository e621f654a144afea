#pragma once

#include <cstdint>
#include <vector>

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

enum class Fill : std::uint8_t { Outline, Solid };

/// In reading order.
std::vector<Cell> rectangle_cells(Region region, Fill fill);

/// By Grid::index_of, the cells within `bounds` that no wall parts from one of `seeds`.
std::vector<bool> flooded(const Grid& grid, std::vector<Cell> seeds, Region bounds);
inline std::vector<bool> flooded(const Grid& grid, std::vector<Cell> seeds) {
  return flooded(grid, std::move(seeds), Region::of(grid));
}

/// The cells along the grid's four sides.
inline std::vector<Cell> edge_of(const Grid& grid) {
  return rectangle_cells(Region::of(grid), Fill::Outline);
}

/// By Grid::index_of, the cells that a player could walk to if no box were in the way.
std::vector<bool> walkable_cells(const Grid& grid);

/// By Grid::index_of, the bare floor that the walls leave open to the edge, and no player can
/// reach.
std::vector<bool> outside_cells(const Grid& grid);

/// The smallest region that holds all but bare floor; the whole grid where there is nothing else.
/// Where the edge is a wall, floor that a player can walk on counts too.
Region content_of(const Grid& grid);

/// The grid without the empty rows and columns around it.
inline Grid cropped(const Grid& grid) { return copied(grid, content_of(grid)); }

}  // namespace sokoscope

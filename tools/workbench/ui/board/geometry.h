#pragma once

#include "core/edit/region.h"
#include "tools/workbench/ui/kit/rect.h"

namespace sokoscope {

/// Where the cells of a board are on the screen.
struct Geometry {
  ImVec2 origin;  ///< the corner of cell 0,0
  float tile = 1;
  Rect viewport;

  Rect rect_of(Cell cell) const {
    return Rect::at({origin.x + cell.column * tile, origin.y + cell.row * tile}, tile, tile);
  }
  Rect rect_of(Region region) const {
    return Rect::at(rect_of(region.corner).min(), region.width * tile, region.height * tile);
  }
  Cell cell_at(ImVec2 point) const {
    return {static_cast<int>(std::floor((point.y - origin.y) / tile)),
            static_cast<int>(std::floor((point.x - origin.x) / tile))};
  }

  /// The part of the grid that is in the viewport.
  Region visible(const Grid& grid) const {
    const Cell first = cell_at(viewport.min());
    const Cell last = cell_at(viewport.max());
    const Cell corner{std::max(0, first.row), std::max(0, first.column)};
    return {corner, std::max(0, std::min(grid.height(), last.row + 1) - corner.row),
            std::max(0, std::min(grid.width(), last.column + 1) - corner.column)};
  }
};

template <typename Visit>
void for_each_cell(Region region, Visit visit) {
  for (int row = 0; row < region.height; ++row) {
    for (int column = 0; column < region.width; ++column) {
      visit(Cell{region.corner.row + row, region.corner.column + column});
    }
  }
}

}  // namespace sokoscope

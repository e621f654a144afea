#pragma once

#include "tools/workbench/ui/board/geometry.h"
#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Fits a board to its panel, and pans one that is zoomed past it.
class Camera {
 public:
  /// `margin` is in cells, and is kept in view around the grid.
  Geometry look(const Ui& ui, Rect viewport, const Grid& grid, int margin);

  void pan(ImVec2 pixels) {
    offset_ = {offset_.x + pixels.x / tile_, offset_.y + pixels.y / tile_};
  }

  /// Asks for a zoom that keeps `point` where it is.
  void zoom_at(const Ui& ui, const Geometry& geometry, ImVec2 point, float factor);

  /// Pans as little as brings the cell well into view.
  void follow(const Geometry& geometry, Cell cell);

 private:
  ImVec2 offset_;  ///< of the board's centre from the panel's, in cells
  float tile_ = 1;
  float largest_zoom_ = 1;
};

}  // namespace sokoscope

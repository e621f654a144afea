#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// The frame as the array that a game would hold. A large one scrolls to what is pointed at.
class GridInspector {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  void draw_cells(const Ui& ui, Rect rect);
  void scroll(const Ui& ui, Rect rect, int rows, int columns);

  Cell first_;
  std::optional<Cell> followed_;
};

}  // namespace sokoscope

#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The boxes and the goals of the frame, side by side.
class BoxList {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  RowList box_rows_;
  RowList goal_rows_;
};

/// The frames that touched the selected cell, or the pushes of the box that stood there.
class CellInspector {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  RowList rows_;
  int follows_box_ = 0;
};

}  // namespace sokoscope

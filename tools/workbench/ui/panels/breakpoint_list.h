#pragma once

#include "tools/workbench/ui/panels/breakpoint_editor.h"

namespace sokoscope {

/// The breakpoints that hold on this board and those on offer, or the editor of one of them.
class BreakpointList {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  void draw_set(const Ui& ui, const RowList::Row& row, int index);
  void draw_list(const Ui& ui, Rect rect, const std::vector<int>& listed);

  RowList rows_;
  BreakpointEditor editor_;
  int edited_ = -1;  ///< in BreakpointSet::all
};

}  // namespace sokoscope

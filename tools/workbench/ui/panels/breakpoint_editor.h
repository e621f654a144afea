#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/dropdown.h"

namespace sokoscope {

/// A menu for a breakpoint's event and for each of its conditions. A pick applies at once, and
/// pointing at a box or a cell in a menu marks it on the board.
class BreakpointEditor {
 public:
  /// `index` is in BreakpointSet::all.
  void draw(const Ui& ui, Rect rect, int index);

 private:
  /// Cuts a row off `rect`, and returns the item that was picked in it.
  std::optional<int> draw_row(const Ui& ui, Rect& rect, const char* name,
                              const Dropdown::Menu& menu);

  void pick_event(const Ui& ui, Rect& rect, replay::Breakpoint& breakpoint);
  void pick_box(const Ui& ui, Rect& rect, replay::Breakpoint& breakpoint);
  void pick_cell(const Ui& ui, Rect& rect, replay::Breakpoint& breakpoint);
  void pick_conditions(const Ui& ui, Rect& rect, replay::Breakpoint& breakpoint);

  Dropdown dropdown_;
  float row_height_ = 0;
  Memo<std::tuple<int, replay::BreakKind, std::optional<SelectedCell>>, std::vector<Cell>> cells_;
};

}  // namespace sokoscope

#pragma once

#include <functional>
#include <optional>

#include "tools/workbench/ui/kit/painter.h"

namespace sokoscope {

/// A scrolling list that costs only its visible rows. ImGui's own scrolling counts pixels in a
/// float, which cannot tell rows apart once there are a million of them.
class RowList {
 public:
  struct Row {
    int index = 0;
    Rect rect;
    bool is_hovered = false;
  };

  /// `draw_row` may put controls in its row. Returns the row that was clicked beside those.
  /// Whenever `selected` changes it is scrolled into view; -1 is none.
  std::optional<int> draw(const Painter& painter, const char* id, Rect rect, int count,
                          float row_height, int selected,
                          const std::function<void(const Row&)>& draw_row);

  /// Scrolls to a row at the next draw.
  void reveal(int index) { revealed_ = index; }

 private:
  void scroll_bar(const Painter& painter, Rect track, double visible, int count);

  double first_ = 0;  ///< rows above the top edge
  int last_selected_ = -1;
  std::optional<int> revealed_;
  float grip_ = 0;  ///< where in its thumb the scroll bar is held
};

}  // namespace sokoscope

#pragma once

#include <functional>
#include <optional>
#include <utility>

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

  /// The same, whenever the row differs from the last one given; -1 is none.
  void follow(int index) {
    if (std::exchange(followed_, index) != index && index >= 0) reveal(index);
  }

  /// For a drag: scrolls while the pointer is at or past an end of `rect`, and says whether it
  /// moved.
  bool scroll_towards_pointer(const Painter& painter, Rect rect);

 private:
  void scroll_bar(const Painter& painter, Rect track, double visible, int count);

  double first_ = 0;  ///< rows above the top edge
  int followed_ = -1;
  float row_height_ = 1;  ///< this and the next are as last drawn
  double most_first_ = 0;
  std::optional<int> revealed_;
  float grip_ = 0;  ///< where in its thumb the scroll bar is held
};

}  // namespace sokoscope

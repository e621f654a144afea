#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// A button that opens a menu, which may be very long. One serves many buttons, as only one menu is
/// open at a time.
class Dropdown {
 public:
  struct Menu {
    std::string shown;  ///< on the button
    int count = 0;
    std::function<std::string(int)> label_of;
    std::function<void(int)> on_pointed{};
  };

  /// Returns the item that was picked. `id` is also its landmark.
  std::optional<int> draw(const Painter& painter, const char* id, Rect rect, const Menu& menu);

 private:
  RowList rows_;
};

}  // namespace sokoscope

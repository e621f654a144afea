#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tools/workbench/shell/action_id.h"

namespace sokoscope {

struct Menu {
  std::string_view title;
  std::vector<std::vector<ActionId>> groups;
  bool is_in_bar = true;  ///< else it is only a heading in the palette and the key list
};

/// Each action is in exactly one.
std::span<const Menu> all_menus();

}  // namespace sokoscope

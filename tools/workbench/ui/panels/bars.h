#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Call it in a window that has a menu bar.
void draw_menu_bar(const Ui& ui, Rect rect);

void draw_status_bar(const Ui& ui, Rect rect);

}  // namespace sokoscope

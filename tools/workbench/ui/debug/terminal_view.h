#pragma once

#include "core/screen/screen.h"
#include "tools/workbench/ui/kit/painter.h"

namespace sokoscope {

/// Draws a terminal's screen in its own colours, on dark in either theme, since games count on
/// that. Of a screen that is too tall, the last rows are shown.
void draw_terminal(const Painter& painter, Rect rect, const screen::Screen& screen);

}  // namespace sokoscope

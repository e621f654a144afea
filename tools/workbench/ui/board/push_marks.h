#pragma once

#include "tools/workbench/ui/board/geometry.h"
#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Marks each possible push of a replay's frame as winning, losing or unknown, on the side of its
/// box that it goes to. A click on a mark makes the push, so call this before the board takes the
/// pointer.
void draw_push_marks(const Ui& ui, const Geometry& geometry);

/// What the marks mean, in one line. Says whether there are any.
bool draw_push_legend(const Ui& ui, Rect rect);

}  // namespace sokoscope

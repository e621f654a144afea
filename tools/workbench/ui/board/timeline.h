#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// The frames as a bar to scrub, with pushes, faults, bookmarks and what is proven of the game. It
/// costs its width in pixels, however many frames there are.
void draw_timeline(const Ui& ui, Rect rect);

}  // namespace sokoscope

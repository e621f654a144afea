#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// The strip under the board: the controls of the current mode.
void draw_toolbar(const Ui& ui, Rect rect);

}  // namespace sokoscope

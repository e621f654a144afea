#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// The search from the board, the check of the pack, and the replay's losing move.
void draw_solver(const Ui& ui, Rect rect);

}  // namespace sokoscope

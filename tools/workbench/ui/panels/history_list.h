#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The history stack: its undo half, its redo half, and the moves behind an illegal one.
void draw_history(const Ui& ui, Rect rect, RowList& rows);

}  // namespace sokoscope

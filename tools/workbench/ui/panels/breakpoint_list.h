#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The breakpoints that are set, among those that could be.
void draw_breakpoints(const Ui& ui, Rect rect, RowList& rows);

}  // namespace sokoscope

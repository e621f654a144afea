#pragma once

#include "tools/workbench/ui/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The findings of all open packs; while a trace is on the board, its faults and their causes.
void draw_problems(const Ui& ui, Rect rect, RowList& rows);

void draw_log(const Ui& ui, Rect rect, RowList& rows);

}  // namespace sokoscope

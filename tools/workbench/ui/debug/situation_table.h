#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// A row for each kind of situation and a column for each direction. A click on a fault's mark
/// steps through it.
void draw_situation_table(const Ui& ui, Rect rect, RowList& rows);

}  // namespace sokoscope

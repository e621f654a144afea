#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The hall of fame of the current pack.
void draw_records(const Ui& ui, Rect rect, RowList& rows);

}  // namespace sokoscope

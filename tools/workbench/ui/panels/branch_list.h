#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The branches of the game, each followed by its bookmarks.
void draw_branches(const Ui& ui, Rect rect, RowList& rows);

}  // namespace sokoscope

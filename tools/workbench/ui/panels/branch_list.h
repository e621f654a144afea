#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The branches as a tree, each under the one that it forks from, with their bookmarks.
void draw_branches(const Ui& ui, Rect rect, RowList& rows);

}  // namespace sokoscope

#pragma once

#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The findings of the current pack or of all; while a log is on the board, its faults and their
/// causes.
std::string problems_title(const Ui& ui);
void draw_problems(const Ui& ui, Rect rect, RowList& rows);

void draw_log(const Ui& ui, Rect rect, RowList& rows);

/// What a review adds to the problems.
std::string review_title(const Ui& ui);
void draw_review(const Ui& ui, Rect rect, RowList& rows);

}  // namespace sokoscope

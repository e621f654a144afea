#pragma once

#include "tools/workbench/ui/board/geometry.h"
#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

// Where testers walked goes under the pieces; the counts and the losing pushes go over them.
void draw_heat(const Ui& ui, const Geometry& geometry);
void draw_heat_marks(const Ui& ui, const Geometry& geometry);

}  // namespace sokoscope

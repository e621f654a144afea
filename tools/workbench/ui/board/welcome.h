#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Two ways to begin, and three jobs with an example each. Cuts its room off the top of `rect`.
void draw_getting_started(const Ui& ui, Rect& rect);

}  // namespace sokoscope

#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// The three jobs, each with an example. Cuts its room off the top of `rect`.
void draw_getting_started(const Ui& ui, Rect& rect);

}  // namespace sokoscope

#pragma once

#include "core/debug/losing_move.h"
#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Looks for the losing move whenever the viewer gets other frames.
void keep_outlook_fresh(Workbench& workbench);

/// What is proven of the session's frames; null outside the viewer.
const LosingMove* current_outlook(const Workbench& workbench);

/// Branches off the line that wins from the last frame known to be winnable.
void show_winning_line(Workbench& workbench);

}  // namespace sokoscope

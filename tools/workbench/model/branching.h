#pragma once

#include "tools/workbench/model/background.h"

namespace sokoscope {

// These need a session with a history.

void switch_to_branch(Workbench& workbench, int branch, int frame);
void ask_to_rename_branch(Workbench& workbench, int branch);
void ask_to_remove_branch(Workbench& workbench, int branch);
void compare_with_branch(Workbench& workbench, int branch);

/// Asks for the name of a new bookmark, or of the one that is there.
void ask_for_bookmark(Workbench& workbench, int branch, int frame);
void remove_bookmark(Workbench& workbench, int branch, int frame);

}  // namespace sokoscope

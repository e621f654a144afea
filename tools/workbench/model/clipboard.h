#pragma once

#include "tools/workbench/model/background.h"

namespace sokoscope {

/// The position that is shown, as XSB; in the editor, the selection if there is one.
void copy_position(Workbench& workbench);
void copy_moves(Workbench& workbench);

/// Board, moves and frame, as text that `paste` restores.
void copy_repro(Workbench& workbench);

/// Levels, moves, a repro or a log.
void paste(Workbench& workbench);

}  // namespace sokoscope

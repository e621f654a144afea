#pragma once

#include "tools/app/documents/file_set.h"
#include "tools/workbench/model/drafts.h"

namespace sokoscope {

// A level's replays may be files of their own. When the level is rotated or mirrored they turn with
// it in the library, and are written when its pack is.

/// Call it before the library learns that the level has become `after`, by an edit or an undo.
void turn_replays(Workbench& workbench, Draft& draft, LevelId id, const Level& after);

Result<> save_turned_replays(Workbench& workbench, Draft& draft);

}  // namespace sokoscope

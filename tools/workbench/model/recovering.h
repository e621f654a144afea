#pragma once

#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Brings back the edits that a crash left behind. From then on `keep_drafts` may be called.
void recover_drafts(Workbench& workbench, bool shows_them);

/// Writes a copy of each draft that has changed, and drops those of drafts that were saved.
void keep_drafts(Workbench& workbench);

}  // namespace sokoscope

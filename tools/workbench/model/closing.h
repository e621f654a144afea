#pragma once

#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Both ask about unsaved work first.
void close_pack(Workbench& workbench);

void quit(Workbench& workbench);

}  // namespace sokoscope

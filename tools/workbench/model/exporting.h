#pragma once

#include "tools/workbench/model/background.h"

namespace sokoscope {

struct Export {
  Job job;
  double share_done = 0;
};

/// Each asks for a name, then draws in the background with the window's art.
void export_frame(Workbench& workbench);
void export_contact_sheet(Workbench& workbench);
void export_animation(Workbench& workbench);

}  // namespace sokoscope

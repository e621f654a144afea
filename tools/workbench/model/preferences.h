#pragma once

#include "tools/app/store/settings.h"
#include "tools/workbench/model/background.h"

namespace sokoscope {

void load_preferences(Workbench& workbench);

/// Applies a change at once, and writes the settings file.
void change_settings(Workbench& workbench, const std::function<void(Settings&)>& change);

void ask_for_settings(Workbench& workbench);

}  // namespace sokoscope

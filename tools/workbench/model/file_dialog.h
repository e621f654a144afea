#pragma once

#include "tools/workbench/model/dialogs.h"

namespace sokoscope {

/// Shows the dialog in the folder that the user is working in.
void ask_for_file(Workbench& workbench, FileDialog dialog);

/// Lists `folder`. One that cannot be read leaves the dialog where it was, with an error.
void browse(FileDialog& dialog, const std::filesystem::path& folder);

/// Acts on the name in `dialog`: enters a folder, asks before overwriting, or takes the file.
void accept_file(Workbench& workbench, FileDialog dialog);

}  // namespace sokoscope

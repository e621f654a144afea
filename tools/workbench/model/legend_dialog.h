#pragma once

#include "tools/workbench/model/dialogs.h"

namespace sokoscope {

/// Shows the dialog filled in with `legend`, or with the commonest numbers where that is empty.
void ask_for_legend(Workbench& workbench, LegendDialog dialog, const Legend& legend = {});

Result<Legend> legend_of(const LegendDialog& dialog);

/// The first board of the text, as the values typed so far explain it.
Result<Grid> preview_of(const LegendDialog& dialog);

}  // namespace sokoscope

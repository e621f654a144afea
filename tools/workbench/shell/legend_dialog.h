#pragma once

#include "core/model/grid.h"
#include "tools/workbench/shell/dialogs.h"

namespace sokoscope {

/// `dialog`, filled in with `legend`, or with the commonest numbers where that is empty.
LegendDialog filled_in(LegendDialog dialog, const Legend& legend);

Result<Legend> legend_of(const LegendDialog& dialog);

/// The first board of the text, as the values typed so far explain it.
Result<Grid> preview_of(const LegendDialog& dialog);

}  // namespace sokoscope

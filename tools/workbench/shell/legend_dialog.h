#pragma once

#include "core/model/grid.h"
#include "tools/workbench/shell/dialogs.h"

namespace sokoscope {

/// `dialog`, filled in with the first legend that fits, else with `legend`, else with the commonest
/// numbers.
LegendDialog filled_in(LegendDialog dialog, const Legend& legend);

/// As the dialog's fields hold them.
std::array<std::string, kCellKinds.size()> values_by_kind(const Legend& legend);

Result<Legend> legend_of(const LegendDialog& dialog);

/// The first board of the text, as the values typed so far explain it.
Result<Grid> preview_of(const LegendDialog& dialog);

}  // namespace sokoscope

#pragma once

#include "core/model/grid.h"
#include "tools/workbench/shell/dialogs.h"

namespace sokoscope {

/// `dialog`, filled in with the first legend that fits, else with `legend`, else with the commonest
/// numbers.
LegendDialog filled_in(LegendDialog dialog, const Legend& legend);

/// Fills the fields with what is sure of `legend`, and takes its guesses.
void fill_in(LegendDialog& dialog, const Legend& legend);

/// As the dialog's fields hold them: without the guesses.
LegendDialog::Values values_by_kind(const Legend& legend);

Result<Legend> legend_of(const LegendDialog& dialog);

struct LegendPreview {
  Grid grid;
  std::vector<Cell> marked{};  ///< the cells of the guess that is shown
  std::string caption{};       ///< about that guess
};

/// A board of the text, as the values typed so far explain it: the first one that depends on the
/// guess that is shown, else the first of all.
Result<LegendPreview> preview_of(const LegendDialog& dialog);

}  // namespace sokoscope

#pragma once

#include "core/screen/survey.h"

namespace sokoscope::screen {

/// The cells of the board: those within its walls or, where it has none of one look, the rows and
/// columns in which the player has been, with any lines of wall or of floor next to them.
CellArea board_bounds(const LevelSurvey& survey, const LookTable& looks);

}  // namespace sokoscope::screen

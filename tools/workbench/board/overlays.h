#pragma once

#include "tools/workbench/board/session.h"
#include "tools/workbench/shell/view.h"

namespace sokoscope {

/// What the overlays say of one cell.
struct CellSurvey {
  bool is_dead = false;
  bool is_reached = false;
  bool is_frozen = false;
  bool is_fenced_off = false;
  int visits = 0;
  int push_distance = -1;
};

/// By Grid::index_of. Only what `overlays` ask for is worked out, and dead squares always; all but
/// the visits need a frame with one player, and a level that is not in doubt.
std::vector<CellSurvey> survey_cells(const Session& session, Overlays overlays);

}  // namespace sokoscope

#pragma once

#include "tools/workbench/model/background.h"
#include "tools/workbench/model/view.h"

namespace sokoscope {

/// The one thing most worth saying about the board.
struct Headline {
  Remark remark;            ///< empty if there is nothing to say
  std::vector<Cell> cells;  ///< that it speaks of
  std::string_view action;  ///< the name of the action that leads on from it, if one does
};

Headline headline_of(const Workbench& workbench);

Tone tone_of(Severity severity);

/// What the level list says of a level: its worst problem, else the player's best, else the
/// solver's verdict.
Remark standing_of(const Workbench& workbench, LevelId id);

/// What comes of playing a stored list.
Remark outcome_of(const Grid& grid, const MoveList& list);

}  // namespace sokoscope

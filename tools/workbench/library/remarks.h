#pragma once

#include "tools/workbench/library/record_book.h"
#include "tools/workbench/shell/remark.h"

namespace sokoscope {

/// What the level list says of a level: its worst problem, else the player's best, else its
/// verdict.
Remark status_of(LevelRef level, const Library& library, const Analysis& analysis,
                 const RecordBook& records);

/// What comes of playing a stored list.
Remark outcome_of(const Level& level, const MoveList& list);

}  // namespace sokoscope

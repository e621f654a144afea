#pragma once

#include "core/model/board.h"

namespace sokoscope {

/// Whether the corral test need not run, since play can be seen to open every corral at once. This
/// is what that test tries first, done on one machine word a set of squares; most levels of a large
/// generated pack are that small, and the test would take most of lint's time.
///
/// Like that first try, it can pass a rare position that a search of one fence alone would find
/// lost. It accuses nothing: false only means "not shown", as for any area of more than 64 cells.
bool corrals_plainly_open(const Board& board, const Position& start, const SquareSet& area,
                          const SquareSet& dead_squares);

}  // namespace sokoscope

#pragma once

#include <string>

#include "core/external/game_line.h"
#include "core/model/board.h"
#include "core/model/grid.h"

namespace sokoscope {

/// Moves that win, from the start of `grid`.
struct WinningLine {
  std::string name;
  Grid grid;
  Moves moves;
  int from_frame = 0;                ///< where it leaves the moves that were played
  external::GameMoves game_moves{};  ///< in the place of `moves`, where a game's program found them
};

}  // namespace sokoscope

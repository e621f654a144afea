#pragma once

#include <string>

#include "core/model/board.h"
#include "core/model/grid.h"

namespace sokoscope {

/// Moves that win, from the start of `grid`.
struct WinningLine {
  std::string name;
  Grid grid;
  Moves moves;
  int from_frame = 0;  ///< where it leaves the moves that were played
};

}  // namespace sokoscope

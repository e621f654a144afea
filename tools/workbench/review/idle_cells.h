#pragma once

#include <vector>

#include "tools/workbench/library/analysis.h"

namespace sokoscope {

/// What `review` calls idle in a level, on the level's own grid and in reading order.
struct IdleCells {
  std::vector<Cell> floor;
  std::vector<Cell> boxes;
};

/// Empty until the level is reviewed. It leaves out floor that a stored list needs, and what the
/// level's notes or the project's settings allow.
IdleCells idle_cells_of(LevelRef level, const Library& library, const Analysis& analysis);

}  // namespace sokoscope

#pragma once

#include <vector>

#include "core/model/frames.h"

namespace sokoscope::replay {

/// The frames in which the cell changed, ascending.
std::vector<int> frames_touching(const Frames& frames, Cell cell);

/// Where one box has been: it is at `cells[0]` until `frames[0]` takes it to `cells[1]`, and so on.
struct BoxTrail {
  std::vector<int> frames;  ///< ascending
  std::vector<Cell> cells;  ///< one more than there are frames; none where there is no such box
};

/// The whole trail, earlier and later, of the box that stands at `cell` in `frame`. In a trace it
/// ends where the box cannot be told from others, as at a restart or a new level.
BoxTrail box_trail(const Frames& frames, int frame, Cell cell);

/// How often the player came to each cell of the grid of frame `until`, by Grid::index_of, up to
/// that frame. The start counts as a visit; in a trace, that is the start of the frame's level.
std::vector<int> visit_counts(const Frames& frames, int until);

}  // namespace sokoscope::replay

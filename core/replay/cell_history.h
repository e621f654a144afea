#pragma once

#include <vector>

#include "core/model/frames.h"

namespace sokoscope::replay {

/// The doors that a plate opened or shut in that frame, in reading order.
std::vector<Cell> doors_moved(const Frames& frames, int frame);

/// Whether the cell changed in that frame, if only as such a door or by getting the next box of a
/// chain.
bool touches(const Frames& frames, int frame, Cell cell);

/// The frames that touch it, ascending.
std::vector<int> frames_touching(const Frames& frames, Cell cell);

/// Where one box has been: it is at `cells[0]` until `frames[0]` takes it to `cells[1]`, and so on.
struct BoxTrail {
  std::vector<int> frames;  ///< ascending
  std::vector<Cell> cells;  ///< one more than there are frames; none where there is no such box
  int first_frame = 0;      ///< in which it is known to be at `cells[0]`
};

/// The whole trail, earlier and later, of the box that stands at `cell` in `frame`. In a trace it
/// ends where the box cannot be told from others, as at a restart or a new level. A box that fills
/// a hole ends there.
BoxTrail box_trail(const Frames& frames, int frame, Cell cell);

/// How often the player came to each cell of the grid of frame `until`, by Grid::index_of, up to
/// that frame. Sliding over a cell counts, and so does the start; in a trace, that is the start of
/// the frame's level.
std::vector<int> visit_counts(const Frames& frames, int until);

}  // namespace sokoscope::replay

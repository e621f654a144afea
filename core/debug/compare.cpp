#include "core/debug/compare.h"

#include <algorithm>

namespace sokoscope {

std::optional<int> first_difference(const Frames& one, const Frames& other) {
  if (one.grid_at(0) != other.grid_at(0)) return 0;
  const int shared = std::min(one.last_frame(), other.last_frame());
  for (int frame = 1; frame <= shared; ++frame) {
    // Equal changes keep equal grids equal, but for a change of size, which needs a new level.
    const bool is_alike =
        one.changes_at(frame) == other.changes_at(frame) && one.transition_at(frame).direction;
    if (!is_alike && one.grid_at(frame) != other.grid_at(frame)) return frame;
  }
  if (one.last_frame() == other.last_frame()) return std::nullopt;
  return shared + 1;
}

}  // namespace sokoscope

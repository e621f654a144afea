#include "core/replay/compare.h"

#include <algorithm>

namespace sokoscope::replay {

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

std::optional<int> first_different_push(const Frames& one, const Frames& other) {
  const std::span<const int> own = one.push_frames();
  const std::span<const int> theirs = other.push_frames();
  const auto [at, their_at] = std::ranges::mismatch(own, theirs, [&](int frame, int their_frame) {
    return one.transition_at(frame).boxes() == other.transition_at(their_frame).boxes();
  });
  if (at == own.end() && their_at == theirs.end()) return std::nullopt;
  return static_cast<int>(at - own.begin()) + 1;
}

int frame_at_same_push(const Frames& one, int frame, const Frames& other) {
  const std::span<const int> theirs = other.push_frames();
  const int pushes = one.pushes_until(frame);
  if (pushes > std::ssize(theirs)) return other.last_frame();
  const int walked = frame - (pushes > 0 ? one.push_frames()[pushes - 1] : 0);
  return std::min((pushes > 0 ? theirs[pushes - 1] : 0) + walked,
                  pushes < std::ssize(theirs) ? theirs[pushes] - 1 : other.last_frame());
}

}  // namespace sokoscope::replay

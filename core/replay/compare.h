#pragma once

#include <optional>

#include "core/model/frames.h"

namespace sokoscope::replay {

/// The first frame in which the two differ, which may be the first that only one of them has.
std::optional<int> first_difference(const Frames& one, const Frames& other);

/// The number, from 1, of the first push in which they move a box differently, or which only one
/// has.
std::optional<int> first_different_push(const Frames& one, const Frames& other);

/// The frame of `other` that has as many pushes behind it as `frame` of `one`, and as many steps
/// since the last of them, if it walks that far. Its last frame, where it has fewer pushes.
int frame_at_same_push(const Frames& one, int frame, const Frames& other);

}  // namespace sokoscope::replay

#pragma once

#include <optional>

#include "core/model/frames.h"

namespace sokoscope {

/// The first frame in which the two differ, which may be the first that only one of them has.
std::optional<int> first_difference(const Frames& one, const Frames& other);

}  // namespace sokoscope

#pragma once

#include <cstdint>

#include "core/model/level.h"

namespace sokoscope {

enum class Transform : std::uint8_t { RotateRight, RotateLeft, MirrorLeftRight, MirrorUpDown };

Direction transformed(Direction direction, Transform transform);
Grid transformed(const Grid& grid, Transform transform);

/// The board with its move lists, which keep their run lengths, line breaks and `*`.
Level transformed(Level level, Transform transform);

}  // namespace sokoscope

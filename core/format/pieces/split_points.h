#pragma once

#include <vector>

#include "core/format/pieces/finder.h"

namespace sokoscope {

/// The things in `group` whose x and y have a key each: `playerX: 1, playerY: 2`, or two lists as
/// in `boxX: [1, 2], boxY: [3, 3]`. Their `kinds` are not filled in.
std::vector<LevelPart> split_points_in(const Literal& group, const Legend& legend);

}  // namespace sokoscope

#pragma once

#include <optional>
#include <string_view>

#include "core/format/pieces/finder.h"

namespace sokoscope {

// Boards whose cells are written in one run, with nothing between the rows.

/// For a list or a string with no width beside it: cut at the width at which one value walls in
/// another that stands alone, as a player does.
std::optional<WrittenGrid> grid_by_shape(const Literal& value, const Alphabet& alphabet);

/// The levels of a text that has a whole board on a line. It may have its size before it or above
/// it, or a mark behind each row. None where most long lines are no boards; those that are left
/// become `left_overs`.
FoundLevels find_line_levels(std::string_view text, const Alphabet& alphabet);

}  // namespace sokoscope

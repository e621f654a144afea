#pragma once

#include "core/format/array/tables.h"

namespace sokoscope {

/// Whatever its values mean: there are enough of them for a level, and one that stands alone, as a
/// player does, is walled in by another.
bool is_shaped_like_board(const SourceTable& table);

}  // namespace sokoscope

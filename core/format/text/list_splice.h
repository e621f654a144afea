#pragma once

#include <span>

#include "core/format/reading/lines.h"
#include "core/format/saving/splice.h"

namespace sokoscope {

/// Replaces and removes those of a level's `old` lists, which were read from `lines`, that are not
/// among `wanted`. Returns the last of `wanted`, which remain to be added after the level.
std::span<const MoveList> splice_lists(const Lines& lines, std::span<const MoveList> old,
                                       std::span<const MoveList> wanted, Splice& splice);

}  // namespace sokoscope

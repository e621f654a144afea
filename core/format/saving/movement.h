#pragma once

#include "core/model/grid.h"

namespace sokoscope {

// An editor hands over only the new board. These work out what happened to the old one.

/// Where cell 0,0 of `before` lies in `after`, which may have grown or shrunk on any side.
Cell best_overlay(const Grid& before, const Grid& after);

/// Whether `after` is more like a mirrored or rotated `before` than like `before` itself.
bool is_turned(const Grid& before, const Grid& after);

}  // namespace sokoscope

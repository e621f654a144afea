#pragma once

#include <cstdint>
#include <optional>

#include "core/model/grid.h"

namespace sokoscope {

// The shape of a level is what decides its play: its rules, its area with all in it, and where the
// player can walk at the start. Rotation, mirroring and all that lies outside the area are no part
// of it.

/// Equal for equal shapes. None for a grid with a stray symbol or without exactly one player.
std::optional<std::uint64_t> shape_hash(const Grid& grid);

/// Both grids must have a hash.
bool is_same_shape(const Grid& a, const Grid& b);

}  // namespace sokoscope

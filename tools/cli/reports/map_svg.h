#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/map/level_map.h"
#include "tools/picture/palette.h"

namespace sokoscope {

/// A whole SVG file: the map with `paths` on it, and below it the boards of the start, of positions
/// that every solution passes, and of the win.
std::string map_svg(const LevelMap& map, std::span<const MapPath> paths, std::string_view title,
                    const Palette& palette);

}  // namespace sokoscope

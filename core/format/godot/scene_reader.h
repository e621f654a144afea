#pragma once

#include <string_view>

#include "core/format/pack.h"

namespace sokoscope {

/// The level that a scene's tile maps and nodes add up to; no level for a scene without walls or
/// tiles, such as that of a menu or a single piece.
Result<Pack> read_godot_scene(std::string_view text, const ReadOptions& options);

}  // namespace sokoscope

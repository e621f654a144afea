#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/format/layers/layers.h"

namespace sokoscope {

/// The hint for a tile that things collide with. Boxes are solid too, so it is no more than that.
inline constexpr std::string_view kSolidHint = "solid";

/// What a game's author has attached to a tile or an object, by name.
using TileProperties = std::map<std::string, std::string>;

/// What `collides = true`, `walkable = false` and the like say; none for any other property.
std::optional<bool> says_solid(std::string_view name, std::string_view value);

/// `kind = "crate"` and `is_goal = true` become names of the tile, and `collides` says whether it
/// is solid. The rest become its `properties`.
void add_properties(const TileProperties& properties, GameTile& tile);

/// For a tile that has all its names and hints. A solid one is a wall even if it looks like floor,
/// but a solid crate stays a crate.
void settle_solidity(GameTile& tile);

}  // namespace sokoscope

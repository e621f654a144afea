#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/format/layers/layers.h"

namespace sokoscope {

/// The hint for a tile that things collide with. Boxes are solid too, so it is no more than that.
inline constexpr std::string_view kSolidHint = "solid";

/// What a game's author has attached to a tile or an object.
struct TileProperty {
  std::string_view name;
  std::string value;
};

/// `kind = "crate"` and `is_goal = true` are names of the tile.
void add_names_of_properties(const std::vector<TileProperty>& properties, GameTile& tile);

}  // namespace sokoscope

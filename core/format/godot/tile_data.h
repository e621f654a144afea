#pragma once

#include <string>
#include <vector>

#include "core/format/godot/tile_set.h"

namespace sokoscope {

struct GodotCell {
  Cell cell;
  GodotTileId id;
  std::size_t offset = 0;  ///< in the level's file
};

struct GodotTileLayer {
  std::string name;  ///< of one of a TileMap's several layers
  std::vector<GodotCell> cells;
  bool is_of_godot_3 = false;
};

/// The enabled layers of a TileMap or TileMapLayer node. `scene` is the level's own file.
Result<std::vector<GodotTileLayer>> tile_layers_of(const GodotNode& node, const GodotFile& scene,
                                                   PlaceIndex& places);

}  // namespace sokoscope

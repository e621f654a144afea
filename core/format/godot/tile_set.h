#pragma once

#include <compare>
#include <string>
#include <tuple>

#include "core/format/godot/node_tree.h"
#include "core/format/layers/layers.h"

namespace sokoscope {

/// Which tile a cell shows. Godot 3 has no alternatives, and its `source` is the tile's ID.
struct GodotTileId {
  int source = 0;
  int x = 0;
  int y = 0;
  int alternative = 0;

  bool operator<(const GodotTileId& other) const {
    return std::tie(source, x, y, alternative) <
           std::tie(other.source, other.x, other.y, other.alternative);
  }
};

class GodotTileSet {
 public:
  /// Of a tile map node.
  static Result<GodotTileSet> of(const GodotNode& node, GodotProject& project, Place place);

  /// The path of its file, if that cannot be found; nothing is then known of its tiles.
  const std::string& missing_file() const { return missing_file_; }

  /// Empty where it is not set.
  std::string_view property(std::string_view key) const;

  GameTile tile_of_godot_3(const GodotTileId& id) const;
  GameTile tile_of_godot_4(const GodotTileId& id) const;

 private:
  const GodotSection* section_ = nullptr;
  const GodotFile* file_ = nullptr;
  std::string missing_file_;
  bool has_collisions_ = true;  ///< the tile map may switch them off
};

}  // namespace sokoscope

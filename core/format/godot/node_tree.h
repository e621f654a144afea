#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/format/godot/resource_file.h"
#include "core/format/layers/place_index.h"

namespace sokoscope {

/// A property's value, with the file whose resources it may refer to.
struct GodotValue {
  std::string_view text;
  const GodotFile* file = nullptr;
};

struct GodotPoint {
  double x = 0;
  double y = 0;
};

/// None for a value that is not two numbers.
std::optional<GodotPoint> godot_point(std::string_view value);

/// Takes a node's own coordinates to the scene's.
struct GodotTransform {
  GodotPoint x_axis{1, 0};
  GodotPoint y_axis{0, 1};
  GodotPoint origin;

  GodotPoint applied_to(GodotPoint point) const;
  GodotPoint undone_from(GodotPoint point) const;
};

struct GodotNode {
  struct Part {
    const GodotSection* section = nullptr;
    const GodotFile* file = nullptr;
  };

  std::string name;
  std::string type;  ///< empty where the scene that would say is missing
  int parent = -1;
  std::map<std::string, int> children;
  std::vector<Part> parts;          ///< all that describe it; a later one overrules
  std::vector<std::string> scenes;  ///< the names of those that it is an instance of
  std::string missing_scene;        ///< the path of one of them, if it cannot be found
  std::size_t offset = 0;           ///< in the level's file: of the node, or of what brings it in
  GodotTransform transform;

  /// The nearest control, this node or one above it, whose place depends on the window's size or on
  /// a container. `transform` is right only in relation to other nodes under that one.
  int floating_control = -1;

  /// Empty where it is not set.
  GodotValue property(std::string_view key) const;

  bool is_2d() const;

  /// A control that is a plain surface or holds others, as against a button or a text.
  bool is_panel() const;
  bool is_tile_map() const;
};

/// The nodes of a scene, with those of the scenes that it inherits and instantiates. A parent comes
/// before its children.
Result<std::vector<GodotNode>> node_tree_of(const GodotFile& scene, GodotProject& project,
                                            PlaceIndex& places);

}  // namespace sokoscope

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/format/layers/layers.h"
#include "core/format/unity/objects.h"

namespace sokoscope {

/// An object that may stand on the board, with the objects below it that are its parts.
struct UnityThing {
  const UnityObject* object = nullptr;
  Flags meaning = kUnknown;
  GameTile tile;
  std::optional<UnityBounds> bounds{};
  std::string other_meaning{};  ///< its own name, where its parent's says something else

  /// It has a collider, and nothing that could move it or tell it apart.
  bool is_plain_obstacle = false;

  const UnityPoint& position() const { return object->pose.origin; }
};

struct UnityThings {
  std::vector<UnityThing> things;
  std::vector<const UnityObject*> tile_maps;
  std::vector<const UnityObject*> others;  ///< such as a game's manager
};

/// What is active below `root`. With the size of a cell, which may be 0 for unknown, an object
/// whose parts lie on other cells is taken for a group of things.
UnityThings things_below(const std::vector<UnityObject>& objects, int root, double cell_size,
                         const UnityProject& project, const Legend& legend);

/// The plain fields of the project's own scripts on `object`.
std::map<std::string, std::string> script_fields(const UnityObject& object,
                                                 const UnityProject& project);

}  // namespace sokoscope

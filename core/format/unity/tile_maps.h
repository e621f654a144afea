#pragma once

#include <vector>

#include "core/format/layers/layers.h"
#include "core/format/unity/lattice.h"

namespace sokoscope {

/// An object with a Tilemap.
class UnityTileMap {
 public:
  UnityTileMap(const UnityObject& object, const std::vector<UnityObject>& objects);

  const UnityObject& object() const { return *object_; }
  std::size_t size() const { return (*map_)["m_Tiles"].items.size(); }

  /// None unless its cells are rectangles in rows and columns, along the world's axes.
  std::optional<UnityLattice> lattice() const;

  TileLayer layer_on(const UnityLattice& lattice, UnityProject& project) const;

 private:
  UnityPoint middle_of(const UnityPoint& cell) const;
  GameTile tile_of(const UnityValue& asset, UnityProject& project) const;

  const UnityObject* object_;
  const UnityComponent* map_;
  const UnityComponent* grid_ = nullptr;
  std::vector<std::string> names_;
};

}  // namespace sokoscope

#include "core/format/unity/tile_maps.h"

#include <cmath>
#include <map>

#include "core/format/layers/properties.h"
#include "core/text/strings.h"

namespace sokoscope {

UnityTileMap::UnityTileMap(const UnityObject& object, const std::vector<UnityObject>& objects)
    : object_(&object), map_(object.find("Tilemap")), names_{object.name, object.tag} {
  names_.insert(names_.end(), object.prefabs.begin(), object.prefabs.end());
  const UnityObject* above = &object;
  for (; above->find("Grid") == nullptr && above->parent >= 0; above = &objects[above->parent]) {
    if (above != &object) names_.push_back(above->name);
  }
  grid_ = above->find("Grid");
  if (equals_any_case(object.name, "walkable")) names_.emplace_back("floor");
  std::erase(names_, "");
}

UnityPoint UnityTileMap::middle_of(const UnityPoint& cell) const {
  const UnityValue none;
  const UnityValue& grid = grid_ != nullptr ? *grid_->fields : none;
  const UnityPoint size = unity_point(grid["m_CellSize"], 1);
  const UnityPoint gap = unity_point(grid["m_CellGap"]);
  const UnityPoint anchor = unity_point((*map_)["m_TileAnchor"], 0.5);
  UnityPoint local{};
  for (const int axis : {0, 1}) {
    local[axis] = cell[axis] * (size[axis] + gap[axis]) + anchor[axis] * size[axis];
  }
  constexpr std::array<std::array<int, 3>, 6> kSwizzles{
      {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};
  const std::array<int, 3>& order =
      kSwizzles[static_cast<std::size_t>(std::clamp(grid["m_CellSwizzle"].number(), 0.0, 5.0))];
  return object_->pose.at({local[order[0]], local[order[1]], local[order[2]]});
}

std::optional<UnityLattice> UnityTileMap::lattice() const {
  constexpr double kNone = 1e-4;
  if (grid_ != nullptr && (*grid_)["m_CellLayout"].number() != 0) return std::nullopt;
  const UnityPoint first = middle_of({});
  UnityPoint step{};
  int moved = 0;
  for (const UnityPoint& next : {middle_of({1, 0}), middle_of({0, 1})}) {
    for (int axis = 0; axis < 3; ++axis) {
      if (std::abs(next[axis] - first[axis]) < kNone) continue;
      step[axis] = std::abs(next[axis] - first[axis]);
      ++moved;
    }
  }
  const int up = step[2] > 0 ? 2 : 1;
  if (moved != 2 || step[0] == 0 || step[up] == 0) return std::nullopt;
  return UnityLattice{up, {step[0], step[up]}, {first[0], first[up]}};
}

/// A tile's file is mostly named for its picture, so its name is only a hint.
GameTile UnityTileMap::tile_of(const UnityValue& asset, UnityProject& project) const {
  const std::string name = project.name_of_asset(asset);
  GameTile tile{.values = {name.empty() ? asset.guid() + asset["fileID"].text : name},
                .hints = {name}};
  bool has_shape = true;
  if (const Result<UnityContents>& file = project.open_asset(asset)) {
    for (const UnityComponent& script : file->components) {
      for (const char* key : {"m_ColliderType", "m_DefaultColliderType"}) {
        has_shape &= script[key].text != "0";
      }
      for (const char* key : {"m_InstancedGameObject", "m_DefaultGameObject"}) {
        if (script[key].file_id() != 0) tile.names.push_back(project.name_of_asset(script[key]));
      }
    }
  }
  if (has_shape && object_->solid_collider() != nullptr) tile.is_solid = true;
  tile.looks["tile"] = tile.values[0];
  settle_solidity(tile);
  return tile;
}

TileLayer UnityTileMap::layer_on(const UnityLattice& lattice, UnityProject& project) const {
  TileLayer layer{names_};
  const std::vector<UnityValue>& assets = (*map_)["m_TileAssetArray"].items;
  std::map<std::size_t, int> known;
  for (const UnityValue& item : (*map_)["m_Tiles"].items) {
    const double index = item["second"]["m_TileIndex"].number();
    if (index < 0 || index >= std::ssize(assets)) continue;
    const UnityValue& asset = assets[static_cast<std::size_t>(index)]["m_Data"];
    if (asset.file_id() == 0) continue;
    const auto [entry, is_new] =
        known.try_emplace(static_cast<std::size_t>(index), layer.tiles.size());
    if (is_new) layer.tiles.push_back(tile_of(asset, project));
    layer.placements.push_back({lattice.cell_at(middle_of(unity_point(item["first"]))),
                                entry->second, map_->is_own ? item.offset : object_->offset});
  }
  return layer;
}

}  // namespace sokoscope

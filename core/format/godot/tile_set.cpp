#include "core/format/godot/tile_set.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/godot/bodies.h"
#include "core/format/layers/neighbours.h"
#include "core/format/layers/properties.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The dictionaries in the `shapes` of a tile of Godot 3. In an autotile or an atlas, each is for
/// one of its pictures.
std::vector<std::string_view> shapes_for(std::string_view shapes, const GodotTileId& id,
                                         bool has_pictures) {
  std::vector<std::string_view> found;
  if (godot_arguments(shapes).empty()) return found;
  for (const std::string_view shape : split(shapes, '}')) {
    if (!holds(shape, '(')) continue;
    const std::string_view from_key =
        shape.substr(std::min(shape.find("autotile_coord"), shape.size()));
    const GodotPoint at =
        godot_point(from_key.substr(0, from_key.find(')') + 1)).value_or(GodotPoint{});
    if (!has_pictures || (at.x == id.x && at.y == id.y)) found.push_back(shape);
  }
  return found;
}

}  // namespace

Result<GodotTileSet> GodotTileSet::of(const GodotNode& node, GodotProject& project, Place place) {
  const GodotValue value = node.property("tile_set");
  GodotTileSet set;
  set.file_ = value.file;
  set.has_collisions_ = node.property("collision_enabled").text != "false" &&
                        node.property("collision_layer").text != "0";
  set.section_ = value.file != nullptr ? value.file->resource(value.text) : nullptr;
  if (set.section_ == nullptr || set.section_->tag != "ext_resource") return set;
  const GodotSection& reference = *std::exchange(set.section_, nullptr);
  const Result<const GodotFile*> file = project.open(reference, *value.file, place);
  if (!file) return file.error();
  set.file_ = *file;
  if (*file == nullptr) {
    set.missing_file_ = reference.attribute("path");
    return set;
  }
  const auto section = std::ranges::find((*file)->sections, "resource", &GodotSection::tag);
  if (section != (*file)->sections.end()) set.section_ = &*section;
  return set;
}

std::string_view GodotTileSet::property(std::string_view key) const {
  return section_ != nullptr ? section_->property(key) : std::string_view();
}

GameTile GodotTileSet::tile_of_godot_3(const GodotTileId& id) const {
  const auto own = [&](std::string_view key) {
    return property(fmt::format("{}/{}", id.source, key));
  };
  GameTile tile{.values = {std::to_string(id.source)}};
  tile.looks["tile"] = tile.values[0];
  if (section_ == nullptr) return tile;
  // An autotile is one thing in many looks, but an atlas is many things under one name.
  const bool is_atlas = own("tile_mode") == "2";
  if (is_atlas) {
    tile.values.insert(tile.values.begin(), fmt::format("{}:{}:{}", id.source, id.x, id.y));
    tile.looks["tile"] = tile.values[0];
  }
  // The editor names a new tile after its picture, as in "sheet.png 3".
  const std::string name = godot_string(own("name"));
  const std::string picture = file_->stem_of(own("texture"));
  const bool is_own_name = !is_atlas && (picture.empty() || !name.starts_with(picture + '.'));
  (is_own_name ? tile.names : tile.hints).push_back(name);
  tile.hints.push_back(picture);
  for (const std::string_view shape :
       shapes_for(own("shapes"), id, is_atlas || own("tile_mode") == "1")) {
    if (has_collisions_) tile.is_solid = true;
    tile.blocks_in_part |= shape.find("\"one_way\": true") != std::string_view::npos;
  }
  settle_solidity(tile);
  return tile;
}

GameTile GodotTileSet::tile_of_godot_4(const GodotTileId& id) const {
  const std::string plain = fmt::format("{}:{}:{}", id.source, id.x, id.y);
  GameTile tile{.values = {plain, std::to_string(id.source)}};
  if (id.alternative != 0) {
    tile.values.insert(tile.values.begin(), fmt::format("{}:{}", plain, id.alternative));
  }
  tile.looks["tile"] = tile.values[0];
  const GodotSection* source = section_ != nullptr
                                   ? file_->resource(property(fmt::format("sources/{}", id.source)))
                                   : nullptr;
  if (source == nullptr) return tile;
  const std::string scene =
      file_->stem_of(source->property(fmt::format("scenes/{}/scene", id.alternative)));
  if (!scene.empty()) tile.names.push_back(scene);

  const std::string prefix = fmt::format("{}:{}/{}/", id.x, id.y, id.alternative);
  TileProperties custom;
  bool has_polygon = false;
  bool blocks_middle = false;
  for (auto entry = source->properties.lower_bound(prefix);
       entry != source->properties.end() && entry->first.starts_with(prefix); ++entry) {
    const std::string_view key = entry->first.substr(prefix.size());
    if (key.starts_with("physics_layer") && key.ends_with("/points") && has_collisions_) {
      const std::string_view layer = key.substr(0, key.find('/'));
      if (property(fmt::format("{}/collision_layer", layer)) == "0") continue;
      const std::string_view polygon = entry->first.substr(0, entry->first.rfind('/'));
      has_polygon = true;
      blocks_middle |= polygon_holds(godot_points(entry->second), {}) &&
                       source->property(fmt::format("{}/one_way", polygon)) != "true";
    }
    if (!key.starts_with("custom_data_")) continue;
    const std::string_view name =
        property(fmt::format("custom_data_layer_{}/name", key.substr(key.rfind('_') + 1)));
    custom[godot_string(name)] = godot_string(entry->second);
  }
  // Godot does not write a value that is false, so a tile without `walkable` is not.
  for (int layer = 0;; ++layer) {
    const std::string name =
        godot_string(property(fmt::format("custom_data_layer_{}/name", layer)));
    if (name.empty()) break;
    const bool is_about_passing = says_solid(name, "false") == true ||
                                  contains_any_case(name, "walkable") ||
                                  contains_any_case(name, "passable");
    if (is_about_passing) custom.try_emplace(name, "false");
  }
  add_properties(custom, tile);
  if (has_polygon) {
    tile.is_solid = true;
    tile.blocks_in_part = !blocks_middle;
  }
  tile.names.push_back(godot_string(property(fmt::format("terrain_set_{}/terrain_{}/name",
                                                         source->property(prefix + "terrain_set"),
                                                         source->property(prefix + "terrain")))));
  tile.hints.push_back(godot_string(source->property("resource_name")));
  tile.hints.push_back(file_->stem_of(source->property("texture")));
  std::erase(tile.hints, "");
  settle_solidity(tile);
  return tile;
}

}  // namespace sokoscope

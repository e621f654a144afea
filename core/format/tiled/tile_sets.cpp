#include "core/format/tiled/tile_sets.h"

#include <fmt/core.h>

#include "core/format/layers/neighbours.h"
#include "core/format/tiled/elements.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

void add_picture_hint(const Literal& owner, std::vector<std::string>& hints) {
  const Literal* image = owner.find({"image"});
  if (image == nullptr) return;
  hints.push_back(stem_of_path(image->is_group() ? image->string_at("source") : image->string()));
}

/// Whether the rectangle around a collision shape holds the point, in pixels of the tile.
bool shape_spans(const Literal& shape, double x, double y) {
  std::vector<double> xs{0, shape.number_at("width").value_or(0)};
  std::vector<double> ys{0, shape.number_at("height").value_or(0)};
  if (const Literal* polygon = shape.find({"polygon"})) {
    const std::string points = replaced(polygon->string_at("points"), " ", ",");
    const std::vector<std::string_view> numbers = split(points, ',');
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      (at % 2 == 0 ? xs : ys).push_back(number_in(numbers[at]).value_or(0));
    }
    for (const Literal& point : polygon->items) {
      xs.push_back(point.number_at("x").value_or(0));
      ys.push_back(point.number_at("y").value_or(0));
    }
  }
  const auto spans = [](const std::vector<double>& all, double one) {
    return std::ranges::min(all) <= one && one <= std::ranges::max(all);
  };
  return spans(xs, x - shape.number_at("x").value_or(0)) &&
         spans(ys, y - shape.number_at("y").value_or(0));
}

void add_collision_shapes(const Literal& tile, const Literal& tile_set, TiledDescription& to) {
  const Literal* group = tile.find({"objectgroup", "objectGroup"});
  if (group == nullptr) return;
  const Literal* image = tile.find({"image"});
  const auto middle = [&](const std::string& side) {
    std::optional<double> size = image != nullptr ? image->number_at(side) : std::nullopt;
    if (!size) size = tile.number_at("image" + side);
    return size.value_or(tile_set.number_at("tile" + side).value_or(0)) / 2;
  };
  for (const Literal* shape : tiled_children(*group, "objects", {"object"})) {
    if (shape->find({"point"}) != nullptr || shape->string_at("shape") == "point") continue;
    to.has_shape = true;
    to.has_shape_in_middle |= shape_spans(*shape, middle("width"), middle("height"));
  }
}

/// The names that a list such as "0,1,0,1" picks from `terrains`, the first of which is `first`.
void add_terrains(const Literal* list, const std::vector<const Literal*>& terrains, int first,
                  TiledDescription& to) {
  if (list == nullptr) return;
  std::vector<std::string_view> numbers;
  if (!list->is_group()) numbers = split(list->value, ',');
  for (const Literal& item : list->items) numbers.push_back(item.value);
  for (const std::string_view text : numbers) {
    const int number = whole_number_in(text).value_or(-1);
    if (number < first || number - first >= std::ssize(terrains)) continue;
    to.terrains.insert(terrains[number - first]->string_at("name"));
  }
}

void add_wang_sets(const Literal& tile_set, std::map<std::uint32_t, TiledDescription>& tiles) {
  const Literal* sets = tile_set.find({"wangsets"});
  if (sets == nullptr) return;
  for (const Literal& set : sets->items) {
    const std::vector<const Literal*> terrains = tiled_children(set, "colors", {"wangcolor"});
    for (const Literal* tile : tiled_children(set, "wangtiles", {"wangtile"})) {
      const Literal* id = tile->find({"tileid"});
      const std::optional<int> number = id != nullptr ? whole_number_in(id->value) : std::nullopt;
      if (number) add_terrains(tile->find({"wangid"}), terrains, 1, tiles[*number]);
    }
  }
}

}  // namespace

GameTile TiledDescription::tile_on_layer(const TileProperties& of_layer) const {
  GameTile tile{.hints = pictures, .type = type};
  if (!type.empty()) tile.names.push_back(type);
  add_properties(properties, tile);
  // A terrain may cover only a corner, so it does not say what the tile is.
  for (const std::string& terrain : terrains) tile.properties.try_emplace(terrain, "true");
  GameTile layer;
  add_properties(of_layer, layer);
  tile.properties.merge(layer.properties);
  if (!tile.is_solid.has_value()) tile.is_solid = layer.is_solid;
  if (!tile.is_solid.has_value() && has_shape) {
    tile.is_solid = true;
    tile.blocks_in_part = !has_shape_in_middle;
  }
  return tile;
}

TiledTileSets::Set TiledTileSets::set_of(const Literal& tile_set) {
  Set set{.hints = {tile_set.string_at("name")},
          .alignment = tile_set.string_at("objectalignment")};
  add_picture_hint(tile_set, set.hints);
  // Before Tiled 1.5, terrains are not in Wang sets.
  const Literal* types = tile_set.find({"terraintypes"});
  const std::vector<const Literal*> terrains =
      tiled_children(types != nullptr ? *types : tile_set, "terrains", {"terrain"});
  // Before Tiled 1.2, JSON has a tile's number as its key, and its properties apart.
  for (const Literal* tile : tiled_children(tile_set, "tiles", {"tile"})) {
    const Literal* id = tile->find({"id"});
    const std::optional<int> number = whole_number_in(id != nullptr ? id->value : tile->key);
    if (!number) continue;
    TiledDescription& description = set.tiles[*number];
    description = {tiled_class(*tile), plain_properties(tiled_properties(*tile))};
    add_picture_hint(*tile, description.pictures);
    add_collision_shapes(*tile, tile_set, description);
    add_terrains(tile->find({"terrain"}), terrains, 0, description);
  }
  add_wang_sets(tile_set, set.tiles);
  for (const Literal* properties : tiled_children(tile_set, "tileproperties", {})) {
    const std::optional<int> number = whole_number_in(properties->key);
    if (number) set.tiles[*number].properties = plain_properties(properties->items);
  }
  return set;
}

Result<> TiledTileSets::read(const Literal& owner, const std::string& folder,
                             const ReadOptions& options,
                             const std::function<Place(const Literal&)>& place_of) {
  constexpr std::size_t kMostTileSets = 256;
  std::vector<const Literal*> entries = tiled_children(owner, "tilesets", {"tileset"});
  if (entries.empty() && owner.find({"tileset"}) != nullptr) entries = {owner.find({"tileset"})};
  if (entries.size() > kMostTileSets) {
    return Error{.message = fmt::format("the map is past the limit of {} tile sets", kMostTileSets),
                 .place = place_of(*entries[kMostTileSets]),
                 .kind = ErrorKind::OverLimit};
  }
  for (const Literal* entry : entries) {
    const Literal* first = entry->find({"firstgid"});
    Set& set = sets_[first != nullptr ? whole_number_in(first->value).value_or(1) : 1];
    const Literal* source = entry->find({"source", "filename"});
    if (source == nullptr || entry->find({"tiles"}) != nullptr) {
      set = set_of(*entry);
      continue;
    }
    const std::string name = source->string();
    const std::string path = name.starts_with('/') ? name : folder + name;
    const Place place = place_of(*source);
    const Result<std::optional<std::string>> text =
        neighbour_text(options, path, "tile set", place);
    if (!text) return text.error();
    if (!*text) {
      set.absence = {fmt::format("the tile set \"{}\" is missing", shortened(path, 200)), place};
      continue;
    }
    const Literals file = parse_tiled(**text);
    if (file.fault || file.root.find({"tilewidth", "tile", "tiles", "name"}) == nullptr) {
      return Error{fmt::format("\"{}\" is not a tile set{}", shortened(path, 200),
                               file.fault ? ": " + file.fault->text() : ""),
                   place};
    }
    set = set_of(file.root);
  }
  return {};
}

const std::pair<const std::uint32_t, TiledTileSets::Set>* TiledTileSets::set_with(
    std::uint32_t number) const {
  const auto after = sets_.upper_bound(number);
  return after == sets_.begin() ? nullptr : &*std::prev(after);
}

TiledDescription TiledTileSets::description(std::uint32_t number) const {
  const auto* entry = set_with(number);
  if (entry == nullptr) return {};
  const Set& set = entry->second;
  const auto own = set.tiles.find(number - entry->first);
  TiledDescription description = own != set.tiles.end() ? own->second : TiledDescription();
  description.pictures.insert(description.pictures.end(), set.hints.begin(), set.hints.end());
  return description;
}

GameTile TiledTileSets::tile(std::uint32_t number, const TileProperties& of_layer) const {
  GameTile tile = description(number).tile_on_layer(of_layer);
  tile.spelling = std::to_string(number);
  tile.values = {tile.spelling};
  tile.looks["tile"] = tile.spelling;
  tile.is_gap = number == 0;
  settle_solidity(tile);
  return tile;
}

std::pair<double, double> TiledTileSets::anchor_of(std::uint32_t number, bool is_isometric) const {
  const auto* entry = set_with(number);
  const std::string_view alignment =
      entry != nullptr ? entry->second.alignment : std::string_view();
  if (alignment.empty() || alignment == "unspecified") return {is_isometric ? 0.5 : 0, 1};
  const auto part = [](bool is_first, bool is_last) { return is_first ? 0 : (is_last ? 1 : 0.5); };
  return {part(alignment.ends_with("left"), alignment.ends_with("right")),
          part(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

std::vector<GameTile> TiledTileSets::described_tiles() const {
  std::vector<GameTile> tiles;
  for (const auto& [first, set] : sets_) {
    for (const auto& [number, own] : set.tiles) {
      GameTile& spare = tiles.emplace_back(tile(first + number));
      spare.names.insert(spare.names.end(), own.pictures.begin(), own.pictures.end());
    }
  }
  return tiles;
}

const Error* TiledTileSets::absence_of(std::uint32_t number) const {
  const auto* entry = set_with(number);
  return entry != nullptr && entry->second.absence ? &*entry->second.absence : nullptr;
}

}  // namespace sokoscope

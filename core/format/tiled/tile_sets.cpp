#include "core/format/tiled/tile_sets.h"

#include <fmt/core.h>

#include "core/format/layers/neighbours.h"
#include "core/format/tiled/elements.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void add_picture_hint(const Literal& owner, std::vector<std::string>& hints) {
  const Literal* image = owner.find({"image"});
  if (image == nullptr) return;
  hints.push_back(stem_of_path(image->is_group() ? image->string_at("source") : image->string()));
}

}  // namespace

TiledTileSets::Set TiledTileSets::set_of(const Literal& tile_set) {
  Set set{.hints = {tile_set.string_at("name")},
          .alignment = tile_set.string_at("objectalignment")};
  add_picture_hint(tile_set, set.hints);
  // Before Tiled 1.2, JSON has a tile's number as its key, and its properties apart.
  for (const Literal* tile : tiled_children(tile_set, "tiles", {"tile"})) {
    const Literal* id = tile->find({"id"});
    const std::optional<int> number = whole_number_in(id != nullptr ? id->value : tile->key);
    if (!number) continue;
    add_picture_hint(*tile, set.tiles[*number].hints);
    add_tiled_names(*tile, set.tiles[*number]);
  }
  for (const Literal* properties : tiled_children(tile_set, "tileproperties", {})) {
    const std::optional<int> number = whole_number_in(properties->key);
    if (number) add_property_names(properties->items, set.tiles[*number]);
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

GameTile TiledTileSets::tile(std::uint32_t number) const {
  GameTile tile;
  if (const auto* entry = set_with(number)) {
    const Set& set = entry->second;
    const auto own = set.tiles.find(number - entry->first);
    if (own != set.tiles.end()) tile = own->second;
    tile.hints.insert(tile.hints.end(), set.hints.begin(), set.hints.end());
  }
  tile.spelling = std::to_string(number);
  tile.values = {tile.spelling};
  tile.is_gap = number == 0;
  return tile;
}

std::pair<double, double> TiledTileSets::anchor_of(std::uint32_t number, bool is_isometric) const {
  const auto* entry = set_with(number);
  const std::string_view alignment =
      entry != nullptr ? entry->second.alignment : std::string_view();
  if (is_isometric) return {1, 1};  // the lowest corner of the cell
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  const auto part = [](bool is_first, bool is_last) { return is_first ? 0 : (is_last ? 1 : 0.5); };
  return {part(alignment.ends_with("left"), alignment.ends_with("right")),
          part(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

std::vector<GameTile> TiledTileSets::described_tiles() const {
  std::vector<GameTile> tiles;
  for (const auto& [first, set] : sets_) {
    for (const auto& [number, own] : set.tiles) {
      GameTile& spare = tiles.emplace_back(tile(first + number));
      spare.names.insert(spare.names.end(), own.hints.begin(), own.hints.end());
    }
  }
  return tiles;
}

const Error* TiledTileSets::absence_of(std::uint32_t number) const {
  const auto* entry = set_with(number);
  return entry != nullptr && entry->second.absence ? &*entry->second.absence : nullptr;
}

}  // namespace sokoscope

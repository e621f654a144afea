#include "core/format/godot/tile_data.h"

#include <fmt/core.h>

#include <charconv>
#include <set>

#include "core/format/layers/packed_bytes.h"

namespace sokoscope {
namespace {

int low_half(std::uint32_t number) { return static_cast<std::int16_t>(number & 0xFFFF); }
int high_half(std::uint32_t number) { return low_half(number >> 16); }

/// Every version keeps a cell in three numbers of 32 bits, each of two halves.
GodotCell cell_of_numbers(std::uint32_t place, std::uint32_t second, std::uint32_t third,
                          bool is_of_godot_3) {
  constexpr std::uint32_t kWithoutFlipsOfGodot3 = 0x1FFF'FFFF;
  constexpr int kWithoutFlipsOfGodot4 = 0x0FFF;
  const Cell cell{high_half(place), low_half(place)};
  if (is_of_godot_3) {
    return {cell,
            {static_cast<int>(second & kWithoutFlipsOfGodot3), low_half(third), high_half(third)}};
  }
  return {cell,
          {low_half(second), high_half(second), low_half(third),
           high_half(third) & kWithoutFlipsOfGodot4}};
}

class TileDataReader {
 public:
  TileDataReader(const GodotNode& node, const GodotFile& scene, PlaceIndex& places)
      : node_(node), scene_(scene), places_(places) {}

  /// `PoolIntArray` of Godot 3, or `PackedInt32Array` of a TileMap in Godot 4.
  Result<GodotTileLayer> of_numbers(const GodotValue& data, bool is_of_godot_3) const {
    const std::vector<std::string_view> written = godot_arguments(data.text);
    const Result<std::vector<std::uint32_t>> numbers = numbers_in(written, data);
    if (!numbers) return numbers.error();
    // Godot 3.0 kept two numbers a cell, and wrote no format.
    const std::string_view format = node_.property("format").text;
    const bool has_pairs =
        is_of_godot_3 && (format == "0" || (format.empty() && numbers->size() % 3 != 0));
    const std::size_t step = has_pairs ? 2 : 3;
    if (numbers->size() % step != 0) return broken(data, data.text, "ends within a cell");
    GodotTileLayer layer{.is_of_godot_3 = is_of_godot_3};
    for (std::size_t at = 0; at < numbers->size(); at += step) {
      layer.cells.push_back(cell_of_numbers((*numbers)[at], (*numbers)[at + 1],
                                            has_pairs ? 0 : (*numbers)[at + 2], is_of_godot_3));
      layer.cells.back().offset = offset_of(data, written[at]);
    }
    return layer;
  }

  /// `PackedByteArray` of a TileMapLayer: a version in two bytes, and then the cells.
  Result<GodotTileLayer> of_bytes(const GodotValue& data) const {
    constexpr std::size_t kHeader = 2;
    constexpr std::size_t kCellBytes = 12;
    const std::vector<std::string_view> written = godot_arguments(data.text);
    const bool is_base64 = written.size() == 1 && written[0].starts_with('"');
    std::optional<std::string> bytes = is_base64 ? from_base64(godot_string(written[0])) : "";
    if (!bytes) return broken(data, written[0], "is not base64");
    if (!is_base64) {
      const Result<std::vector<std::uint32_t>> numbers = numbers_in(written, data);
      if (!numbers) return numbers.error();
      bytes->assign(numbers->begin(), numbers->end());
    }
    GodotTileLayer layer;
    if (bytes->empty()) return layer;
    const std::string_view all = *bytes;
    if (all.size() % kCellBytes != kHeader) return broken(data, data.text, "ends within a cell");
    if (little_endian(all.substr(0, kHeader)) != 0) {
      return broken(data, data.text, "is of a later version than this program reads");
    }
    for (std::size_t at = kHeader; at < all.size(); at += kCellBytes) {
      const auto number = [&](int index) { return little_endian(all.substr(at + 4 * index, 4)); };
      layer.cells.push_back(cell_of_numbers(number(0), number(1), number(2), false));
      layer.cells.back().offset =
          offset_of(data, is_base64 ? written[0].substr(1 + at * 4 / 3) : written[at]);
    }
    return layer;
  }

 private:
  std::size_t offset_of(const GodotValue& data, std::string_view part) const {
    return data.file == &scene_ ? places_.offset_of(part) : node_.offset;
  }

  Error broken(const GodotValue& data, std::string_view part, std::string_view what) const {
    return {fmt::format("the tile data {}", what), places_.at(offset_of(data, part))};
  }

  Result<std::vector<std::uint32_t>> numbers_in(const std::vector<std::string_view>& written,
                                                const GodotValue& data) const {
    std::vector<std::uint32_t> numbers;
    for (const std::string_view text : written) {
      std::int64_t number = 0;
      const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
      if (read.ec != std::errc() || read.ptr != text.data() + text.size()) {
        return broken(data, text, "holds something that is not a whole number");
      }
      numbers.push_back(static_cast<std::uint32_t>(number));
    }
    return numbers;
  }

  const GodotNode& node_;
  const GodotFile& scene_;
  PlaceIndex& places_;
};

}  // namespace

Result<std::vector<GodotTileLayer>> tile_layers_of(const GodotNode& node, const GodotFile& scene,
                                                   PlaceIndex& places) {
  std::set<std::string_view> keys;
  for (const GodotNode::Part& part : node.parts) {
    for (const auto& [key, value] : part.section->properties) {
      if (key.ends_with("tile_data") || key == "tile_map_data") keys.insert(key);
    }
  }
  const TileDataReader reader(node, scene, places);
  std::vector<GodotTileLayer> layers;
  for (const std::string_view key : keys) {
    const std::string_view prefix = key.substr(0, key.find('/') + 1);  // "layer_0/", or none
    if (node.property(fmt::format("{}enabled", prefix)).text == "false") continue;
    const GodotValue data = node.property(key);
    Result<GodotTileLayer> layer = key == "tile_map_data"
                                       ? reader.of_bytes(data)
                                       : reader.of_numbers(data, key == "tile_data");
    if (!layer) return layer.error();
    layer->name = godot_string(node.property(fmt::format("{}name", prefix)).text);
    layers.push_back(std::move(*layer));
  }
  return layers;
}

}  // namespace sokoscope

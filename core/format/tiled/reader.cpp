#include <fmt/core.h>

#include <algorithm>

#include "core/format/layers/composition.h"
#include "core/format/layers/unmodelled.h"
#include "core/format/reading/unread.h"
#include "core/format/tiled/elements.h"
#include "core/format/tiled/map.h"
#include "core/format/tiled/objects.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

class TiledReader {
 public:
  TiledReader(const Literal& root, const ReadOptions& options, PlaceIndex& places)
      : root_(root), options_(options), places_(places), objects_(tile_sets_, options, places) {}

  Result<TiledMap> read() && {
    if (const Result<> done = read_header(); !done) return done.error();
    if (const Result<> done = find_layers(root_, frame_, {}); !done) return done.error();
    // All sizes are held against the limits before the first layer is unzipped.
    for (std::size_t index = 0; index < map_.layers.size() && map_.over_limit.empty(); ++index) {
      const Result<> done =
          map_.level.layers[index].is_grid ? read_tiles(index) : read_objects(index);
      if (!done) return done.error();
    }
    map_.level.spare_tiles = tile_sets_.described_tiles();
    for (const Legend::Entry& entry : options_.legend.entries()) {
      const int number = whole_number_in(entry.value).value_or(0);
      if (number <= 0) continue;
      map_.level.spare_tiles.insert(map_.level.spare_tiles.begin(), tile_sets_.tile(number));
    }
    return std::move(map_);
  }

 private:
  Result<> read_header() {
    const Place place = places_.of(root_.text);
    const std::string orientation = root_.string_at("orientation");
    frame_.is_isometric = orientation == "isometric";
    if (!orientation.empty() && orientation != "orthogonal" && !frame_.is_isometric) {
      return Error{fmt::format("this map is {}, and Sokoban is played on a grid of squares",
                               shortened(orientation, 40)),
                   place};
    }
    frame_.cell_height = root_.number_at("tileheight").value_or(0);
    frame_.cell_width =
        root_.number_at(frame_.is_isometric ? "tileheight" : "tilewidth").value_or(0);
    frame_.drawn_width = root_.number_at("tilewidth").value_or(0);
    if (frame_.drawn_width < 1 || frame_.cell_height < 1) {
      return Error{"this map lacks the width or height of its tiles", place};
    }
    map_.is_infinite = is_infinite_map(root_);
    map_.cell_width = frame_.cell_width;
    map_.cell_height = frame_.cell_height;
    map_.level.offset = places_.offset_of(root_.text);
    map_.level.void_is_wall = options_.legend.meaning_of("0") == kWall;
    map_.doubts =
        doubts_about_settings(plain_properties(tiled_properties(root_)), options_.legend, place);
    return tile_sets_.read(root_, {}, options_,
                           [&](const Literal& entry) { return places_.of(entry.text); });
  }

  void take_cells(const CellRange& range) {
    cells_ += static_cast<std::uint64_t>(range.height()) * range.width();
    if (!map_.over_limit.empty()) return;
    map_.over_limit = side_limit_of(range);
    if (map_.over_limit.empty() && cells_ > kMostComposedCells) {
      map_.over_limit = too_many_cells({}).message;
    }
  }

  Result<> find_layers(const Literal& parent, const ObjectFrame& outer,
                       const std::vector<std::string>& groups) {
    for (const Literal* element :
         tiled_children(parent, "layers", {"layer", "objectgroup", "group"})) {
      const std::string type =
          element->key.empty() ? element->string_at("type") : std::string(element->key);
      ObjectFrame frame = outer;
      if (!frame.is_isometric) {  // there, an offset only lifts a layer
        frame.x += element->number_at("offsetx").value_or(0);
        frame.y += element->number_at("offsety").value_or(0);
      }
      frame.properties = plain_properties(tiled_properties(*element));
      frame.properties.insert(outer.properties.begin(), outer.properties.end());
      std::vector<std::string> names{element->string_at("name"), element->string_at("class")};
      std::erase(names, "");
      names.insert(names.end(), groups.begin(), groups.end());
      if (type == "imagelayer") continue;
      if (type == "group") {
        if (Result<> done = find_layers(*element, frame, names); !done) return done;
        continue;
      }
      TiledLayer layer{element,
                       {cell_along(frame.y + frame.cell_height / 2, frame.cell_height),
                        cell_along(frame.x + frame.cell_width / 2, frame.cell_width)}};
      if (type != "objectgroup") {
        Result<std::vector<TileBlock>> blocks =
            blocks_of(*element, root_, map_.is_infinite, places_);
        if (!blocks) return blocks.error();
        layer.blocks = std::move(*blocks);
      }
      for (const TileBlock& block : layer.blocks) take_cells(block.range);
      map_.level.layers.push_back({std::move(names), type != "objectgroup"});
      map_.layers.push_back(std::move(layer));
      frames_.push_back(frame);
    }
    return {};
  }

  void note_absence(const Error* absence, const GameTile& tile) {
    if (absence == nullptr || meaning_by_legend(tile.values, options_.legend)) return;
    if (std::ranges::count(map_.absences, absence->message, &Error::message) > 0) return;
    if (map_.absences.size() < kMostUnread) map_.absences.push_back(*absence);
  }

  Result<> read_tiles(std::size_t index) {
    TileLayer& layer = map_.level.layers[index];
    const Cell shift = map_.layers[index].shift;
    const bool is_on_effect_layer = std::ranges::any_of(layer.names, names_an_effect);
    std::map<std::uint32_t, int> known;
    for (TileBlock& block : map_.layers[index].blocks) {
      if (Result<> done = decode_block(block, places_); !done) return done;
      const std::uint32_t start = places_.offset_of(trimmed(block.data->value));
      for (int at = 0; at < std::ssize(block.numbers); ++at) {
        const std::uint32_t number = block.numbers[at] & kTileNumberMask;
        int tile = static_cast<int>(layer.tiles.size());
        if (block.numbers[at] == kNoTileNumber && !block.cells.empty()) {
          layer.tiles.push_back({.values = {std::string(block.cells[at])}, .meaning = kUnknown});
        } else if (const auto entry = known.try_emplace(number, tile); entry.second) {
          layer.tiles.push_back(tile_sets_.tile(number, frames_[index].properties));
          note_absence(tile_sets_.absence_of(number), layer.tiles.back());
          if (is_on_effect_layer && is_effect(layer.tiles.back(), layer))
            layer.tiles.back().meaning = kFloor;
        } else {
          tile = entry.first->second;
        }
        if (number == 0 && block.cells.empty() && at > 0 && at + 1 < std::ssize(block.numbers)) {
          continue;  // it has no place of its own, and the corners give the block's size
        }
        layer.placements.push_back(
            {{block.range.top + shift.row + at / block.range.width(),
              block.range.left + shift.column + at % block.range.width()},
             tile,
             block.cells.empty() ? start : places_.offset_of(block.cells[at])});
      }
    }
    return {};
  }

  void doubt(const Literal& object, std::string message) {
    if (map_.doubts.size() >= kMostUnread) return;
    map_.doubts.push_back({.message = std::move(message), .place = places_.of(object.text)});
  }

  std::optional<Flags> likely_meaning(const GameTile& tile, const TileLayer& layer) const {
    std::optional<Flags> meaning = own_meaning(tile, options_.legend);
    if (!meaning) meaning = meaning_of_names(layer.names, options_.legend);
    if (!meaning) meaning = meaning_of_names(tile.hints, {});
    return meaning;
  }

  bool is_effect(const GameTile& tile, const TileLayer& layer) const {
    return is_only_an_effect(tile, layer.names) &&
           !meaning_by_legend(tile.values, options_.legend) &&
           !meaning_by_legend(layer.names, options_.legend);
  }

  /// An object that is named as floor can be left out, unless it is also solid, or ice or the like.
  bool is_plain_floor(const GameTile& tile, const TileLayer& layer) const {
    if (meaning_by_legend(tile.values, options_.legend)) return true;
    const auto is_mechanic = [](const auto& property) {
      return property_bears_on_play(property.first, property.second, kFloor);
    };
    return tile.is_solid != true && std::ranges::none_of(tile.names, names_a_mechanic) &&
           std::ranges::none_of(layer.names, names_a_mechanic) &&
           std::ranges::none_of(tile.properties, is_mechanic);
  }

  Result<> read_objects(std::size_t index) {
    TileLayer& layer = map_.level.layers[index];
    std::map<GameTile, int> known;
    for (const Literal* element :
         tiled_children(*map_.layers[index].element, "objects", {"object"})) {
      Result<TiledObject> object = objects_.read(*element, frames_[index]);
      if (!object) return object.error();
      GameTile& tile = object->tile;
      if (tile.values.empty()) tile.values = {layer.names.empty() ? "object" : layer.names[0]};
      note_absence(object->absence ? &*object->absence : tile_sets_.absence_of(object->number),
                   tile);
      const std::optional<Flags> meaning = likely_meaning(tile, layer);
      if (object->shape == TiledObject::Shape::Text) continue;
      if (is_effect(tile, layer)) continue;
      if (meaning == kFloor && is_plain_floor(tile, layer)) continue;
      if (object->shape == TiledObject::Shape::Outline) {
        doubt(*element,
              "this object is a polygon or a line, and only tiles, points and rectangles are put "
              "on the board");
        continue;
      }
      if (meaning && (*meaning & (kPlayer | kBox))) {
        CellRange& cells = object->cells;
        if (cells.width() > 1 || (cells.height() > 1 && (*meaning & kBox))) {
          doubt(*element, fmt::format("this {} covers several cells, which is not modelled",
                                      describe(*meaning)));
        }
        cells = CellRange::of_size({cells.bottom, (cells.left + cells.right) / 2}, 1, 1);
      }
      take_cells(object->cells);
      if (!map_.over_limit.empty()) break;
      const auto entry = known.try_emplace(tile, layer.tiles.size());
      if (entry.second) layer.tiles.push_back(std::move(tile));
      for (int row = object->cells.top; row <= object->cells.bottom; ++row) {
        for (int column = object->cells.left; column <= object->cells.right; ++column) {
          layer.placements.push_back(
              {{row, column}, entry.first->second, places_.offset_of(element->text)});
          map_.layers[index].objects.push_back(element);
        }
      }
    }
    return {};
  }

  const Literal& root_;
  const ReadOptions& options_;
  PlaceIndex& places_;
  TiledTileSets tile_sets_;
  TiledObjects objects_;
  ObjectFrame frame_;
  std::vector<ObjectFrame> frames_;  ///< by layer
  std::uint64_t cells_ = 0;
  TiledMap map_;
};

}  // namespace

Result<TiledMap> read_tiled_map(const Literal& map, const ReadOptions& options,
                                PlaceIndex& places) {
  return TiledReader(map, options, places).read();
}

}  // namespace sokoscope

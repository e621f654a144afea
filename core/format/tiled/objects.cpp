#include "core/format/tiled/objects.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/format/layers/neighbours.h"
#include "core/format/layers/unmodelled.h"
#include "core/format/reading/words.h"
#include "core/format/tiled/elements.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// The first and last cell along one axis. What is less than two cells long takes only the cell of
/// its middle, or of its foot, as a tall figure does.
std::pair<int, int> cells_covered(double from, double to, double cell_size, bool by_foot) {
  const int count = std::max(1, cell_along(to - from + cell_size / 4, cell_size));
  const double spare = to - from - count * cell_size;
  const double start = from + (by_foot && spare > 0 ? spare : spare / 2);
  const int first = cell_along(start + cell_size / 2, cell_size);
  return {first, first + count - 1};
}

struct ObjectBox {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  double degrees = 0;
  std::pair<double, double> anchor;
};

CellRange cells_under(const ObjectBox& box, const ObjectFrame& frame, bool is_tile) {
  const double sine = std::sin(box.degrees * std::numbers::pi / 180);
  const double cosine = std::cos(box.degrees * std::numbers::pi / 180);
  std::vector<double> xs;
  std::vector<double> ys;
  for (const int right : {0, 1}) {
    for (const int down : {0, 1}) {
      const double x = (right - box.anchor.first) * box.width;
      const double y = (down - box.anchor.second) * box.height;
      xs.push_back(frame.x + box.x + x * cosine - y * sine);
      ys.push_back(frame.y + box.y + x * sine + y * cosine);
    }
  }
  const auto [left, right] =
      cells_covered(std::ranges::min(xs), std::ranges::max(xs), frame.cell_width, false);
  const auto [top, bottom] =
      cells_covered(std::ranges::min(ys), std::ranges::max(ys), frame.cell_height, is_tile);
  return {top, left, bottom, right};
}

std::uint32_t tile_number_of(const Literal& object) {
  const double number = object.number_at("gid").value_or(0);
  return number > 0 && number <= UINT32_MAX ? static_cast<std::uint32_t>(number) & kTileNumberMask
                                            : 0;
}

/// On an isometric map a tile object is an upright picture, whose lower edge has its middle on the
/// lowest corner of the cell.
CellRange cell_under_upright(const ObjectBox& box, const ObjectFrame& frame) {
  const double right = (0.5 - box.anchor.first) * box.width / frame.drawn_width;
  const double down = (1 - box.anchor.second) * box.height / frame.cell_height - 0.5;
  return CellRange::of_size({cell_along(box.y / frame.cell_height + down - right, 1),
                             cell_along(box.x / frame.cell_width + down + right, 1)},
                            1, 1);
}

/// An object's class, and each of its properties, replaces the one that it inherits. Its name comes
/// last, since that often only tells it from others of its class.
GameTile tile_of_object(const Literal& object, const Literal& base, TiledDescription description,
                        const TileProperties& of_layer) {
  std::string name;
  bool has_own_class = false;
  GameTile own;
  for (const Literal* each : {&base, &object}) {
    if (std::string type = tiled_class(*each); !type.empty()) {
      description.type = std::move(type);
      has_own_class = true;
    }
    const TileProperties properties = plain_properties(tiled_properties(*each));
    for (const auto& [key, value] : properties) description.properties[key] = value;
    add_properties(properties, own);
    if (each->find({"name"}) != nullptr) name = each->string_at("name");
  }
  if (!has_own_class && meaning_of_names(own.names, {})) description.type.clear();
  GameTile tile = description.tile_on_layer(of_layer);
  if (!tile.names.empty()) tile.values.push_back(tile.names[0]);
  if (!name.empty()) tile.values.push_back(name);
  if (!name.empty() && !(has_own_class && meaning_of_name(tile.type))) tile.names.push_back(name);
  return tile;
}

}  // namespace

Result<const TiledObjects::Template*> TiledObjects::template_named(const Literal& name) {
  const std::string path = name.string();
  const auto [entry, is_new] = templates_.try_emplace(path);
  if (!is_new) return entry->second.get();
  const Place place = places_.of(name.text);
  Result<std::optional<std::string>> text = neighbour_text(options_, path, "template", place);
  if (!text) return text.error();
  if (!*text) return nullptr;
  Template& loaded = *(entry->second = std::make_unique<Template>());
  loaded.text = std::move(**text);
  const Literals file = parse_tiled(loaded.text);
  const Literal* object = file.root.find({"object"});
  if (file.fault || object == nullptr) {
    return Error{fmt::format("\"{}\" is not an object template", shortened(path, 200)), place};
  }
  loaded.object = *object;
  const Result<> done = loaded.tile_sets.read(file.root, folder_of_path(path), options_,
                                              [&](const Literal& /*entry*/) { return place; });
  if (!done) return done.error();
  return &loaded;
}

Result<TiledObject> TiledObjects::read(const Literal& object, const ObjectFrame& frame) {
  TiledObject result{.number = tile_number_of(object)};
  const Literal* name_of_template = object.find({"template"});
  const Result<const Template*> found =
      name_of_template != nullptr ? template_named(*name_of_template) : nullptr;
  if (!found) return found.error();
  const Literal& base = *found != nullptr ? (*found)->object : object;

  // A tile's number means the same in the whole map; one in a template does not.
  const TiledTileSets& sets = result.number == 0 && *found ? (*found)->tile_sets : tile_sets_;
  const std::uint32_t shown = result.number != 0 ? result.number : tile_number_of(base);
  const TiledDescription inherited = sets.description(shown);
  GameTile& tile = result.tile = tile_of_object(object, base, inherited, frame.properties);
  if (result.number != 0) {
    tile.looks["tile"] = std::to_string(result.number);
    // A legend for the tile's number does not speak for a door that is drawn with that tile.
    if (tile.type == inherited.type || !names_a_mechanic(tile.type)) {
      tile.values.insert(tile.values.begin(), tile.looks["tile"]);
    }
  }
  if (name_of_template != nullptr) {
    tile.names.push_back(stem_of_path(name_of_template->string()));
    if (*found == nullptr) {
      result.absence = {
          fmt::format("the template \"{}\" is missing", shortened(name_of_template->string(), 200)),
          places_.of(name_of_template->text)};
    }
  }
  if (tile.values.empty() && !tile.names.empty()) tile.values = {tile.names[0]};
  settle_solidity(tile);

  const auto has = [&](std::string_view key) {
    return object.find({key}) != nullptr || base.find({key}) != nullptr;
  };
  if (has("text")) result.shape = TiledObject::Shape::Text;
  if (has("polygon") || has("polyline")) result.shape = TiledObject::Shape::Outline;
  for (const std::string_view key : {"gid", "x", "y", "width", "height", "rotation"}) {
    const Literal* item = object.find({key});
    if (item == nullptr || number_in(item->value)) continue;
    return Error{fmt::format("this object's {} is not a number", key), places_.of(item->text)};
  }
  if (const double gid = object.number_at("gid").value_or(0); gid != std::floor(gid)) {
    return Error{"this object's gid is not a whole number", places_.of(object.text)};
  }
  const auto number = [&](std::string_view key, double otherwise) {
    const double value = object.number_at(key).value_or(base.number_at(key).value_or(otherwise));
    return std::clamp<double>(value, -kFarthest, kFarthest);
  };
  ObjectBox box{number("x", 0), number("y", 0), number("width", 0), number("height", 0),
                number("rotation", 0)};
  if (shown != 0) {
    if (box.width == 0) box.width = frame.drawn_width;
    if (box.height == 0) box.height = frame.cell_height;
    box.anchor = sets.anchor_of(shown, frame.is_isometric);
  }
  result.cells = shown != 0 && frame.is_isometric ? cell_under_upright(box, frame)
                                                  : cells_under(box, frame, shown != 0);
  return result;
}

}  // namespace sokoscope

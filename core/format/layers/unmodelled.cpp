#include "core/format/layers/unmodelled.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/format/reading/unread.h"
#include "core/format/reading/words.h"
#include "core/model/region.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr int kLongestQuotedName = 40;

bool is_in_legend(const std::string& name, const Legend& legend) {
  return meaning_by_legend({&name, 1}, legend).has_value();
}

Doubt doubt_about_name(std::string message, const std::string& name) {
  return {.message = std::move(message), .advice = ErrorKind::UnknownName, .suggestion = name};
}

Doubt doubt_about_property(const std::string& name) {
  return doubt_about_name(fmt::format("the property \"{}\" may bear on play, and is not modelled",
                                      shortened(name, kLongestQuotedName)),
                          name);
}

/// One sort of thing, and where the player can get at it.
struct ThingInPlay {
  const TileLayer* layer = nullptr;
  const GameTile* tile = nullptr;
  Flags meaning = kUnknown;
  Flags labels = kFloor;
  bool is_in_legend = false;
  std::vector<Cell> cells{};
  std::uint32_t offset = 0;  ///< of the first
};

std::vector<ThingInPlay> things_in_play(const LayeredLevel& level, const Composition& composition,
                                        const Legend& legend) {
  const Grid& grid = composition.grid;
  const std::vector<bool> is_in_play = cells_in_play(grid);
  std::vector<ThingInPlay> things;
  for (std::size_t index = 0; index < level.layers.size(); ++index) {
    const TileLayer& layer = level.layers[index];
    std::map<int, std::size_t> by_tile;
    for (const Placement& placement : layer.placements) {
      const GameTile& tile = layer.tiles[placement.tile];
      const Flags meaning = composition.meanings[index][placement.tile];
      const Cell cell{placement.cell.row - composition.origin.row,
                      placement.cell.column - composition.origin.column};
      if (tile.is_gap || !grid.contains(cell) || !is_in_play[grid.index_of(cell)]) continue;
      if ((grid[cell] & kWall) && meaning == kFloor) continue;
      const auto [entry, is_new] = by_tile.try_emplace(placement.tile, things.size());
      if (is_new) {
        things.push_back({&layer,
                          &tile,
                          meaning & ~kAllLabels,
                          meaning & kAllLabels,
                          is_told_by_legend(tile, layer, legend),
                          {},
                          placement.offset});
      }
      things[entry->second].cells.push_back(cell);
    }
  }
  return things;
}

/// The name by which a thing is more than the board shows; empty if it has none.
std::string name_beyond_board(const ThingInPlay& thing) {
  const GameTile& tile = *thing.tile;
  const std::optional<Flags> by_name = meaning_of_names(tile.names, {});
  std::vector<std::string> names = tile.names;
  if (by_name.value_or(kFloor) == kFloor) {
    names.insert(names.end(), thing.layer->names.begin(), thing.layer->names.end());
  }
  if (!by_name && !tile.hints.empty()) names.push_back(tile.hints[0]);
  if (const auto name = std::ranges::find_if(names, names_a_mechanic); name != names.end()) {
    return *name;
  }
  if (is_foreign_name(tile.type)) return tile.type;
  if (by_name && !(*by_name & kPlayer) && has_foreign_word(tile.type)) return tile.type;
  if (by_name == kFloor && thing.layer->is_grid) {
    const auto name = std::ranges::find_if(tile.names, has_foreign_word);
    if (name != tile.names.end()) return *name;
  }
  // A tile's name says what it is, but objects are also named just to tell them apart.
  if (by_name || (!thing.layer->is_grid && thing.meaning != kUnknown)) return {};
  const auto name = std::ranges::find_if(tile.names, is_foreign_name);
  return name != tile.names.end() ? *name : std::string();
}

std::optional<Doubt> doubt_about_meaning(const ThingInPlay& thing, const Legend& legend) {
  const GameTile& tile = *thing.tile;
  if (thing.meaning & kBeyondClassic) return std::nullopt;
  const std::string value = tile.values.empty() ? std::string() : tile.values[0];
  if (const std::string name = name_beyond_board(thing); !name.empty()) {
    const bool is_own = std::ranges::count(tile.names, name) > 0;
    return doubt_about_name(fmt::format("\"{}\" may bear on play, and is not modelled",
                                        shortened(name, kLongestQuotedName)),
                            is_own ? name : value);
  }
  const std::string shown = shortened(value, kLongestQuotedName);
  if (thing.meaning == kWall && tile.is_solid == false) {
    return doubt_about_name(fmt::format("the wall \"{}\" is marked as not solid", shown), value);
  }
  const bool is_wall_by_shape = thing.meaning == kWall &&
                                meaning_of_names(tile.names, {}) != kWall &&
                                meaning_of_names(thing.layer->names, {}) != kWall;
  if (is_wall_by_shape && tile.blocks_in_part) {
    return doubt_about_name(
        fmt::format("the collision shape of \"{}\" blocks only a part of its cell", shown), value);
  }
  const auto name = std::ranges::find_if(
      tile.names, [](const std::string& each) { return meaning_of_name(each).has_value(); });
  if (name == tile.names.end() || !may_name_a_goal(*name)) return std::nullopt;
  std::vector<Legend::Entry> entries = legend.entries();
  // The value of the node `BoxTarget2` is its name without the number.
  entries.push_back({name->starts_with(value) ? value : *name, thing.meaning});
  return Doubt{.kind = Doubt::Kind::Guess,
               .message = fmt::format("\"{}\" may be a goal, or a box on a goal",
                                      shortened(entries.back().value, kLongestQuotedName)),
               .advice = ErrorKind::GuessedLegend,
               .suggestion = Legend(entries, legend.labels()).text()};
}

/// By its own names or its layer's; empty if none says.
std::string colour_of(const ThingInPlay& thing) {
  for (const std::vector<std::string>* names : {&thing.tile->names, &thing.layer->names}) {
    for (const std::string& name : *names) {
      if (std::string colour = colour_in(name); !colour.empty()) return colour;
    }
  }
  return {};
}

/// The boxes, or the goals, of one label in a level, and what tells them apart.
struct PieceVariety {
  PieceVariety(const std::vector<ThingInPlay>& things, Flags kind) {
    std::map<std::string, std::size_t> uses;
    for (const ThingInPlay& thing : things) {
      if ((thing.meaning | thing.labels) != kind) continue;
      if (count++ == 0) offset = thing.offset;
      cells.insert(cells.end(), thing.cells.begin(), thing.cells.end());
      is_in_legend &= thing.is_in_legend;
      colours.insert(colour_of(thing));
      for (const auto& [name, value] : thing.tile->looks) looks[name].insert(value);
      if (!thing.tile->type.empty()) looks["class"].insert(lower_case(thing.tile->type));
      for (const auto& [name, value] : thing.tile->properties) {
        properties[name].insert(value);
        ++uses[name];
      }
    }
    for (const auto& [name, used] : uses) {
      if (used < count) properties[name].insert("");  // the others have the game's default
    }
  }

  std::size_t count = 0;
  std::uint32_t offset = 0;
  std::vector<Cell> cells;
  bool is_in_legend = true;
  std::set<std::string> colours;
  std::map<std::string, std::set<std::string>> looks;
  std::map<std::string, std::set<std::string>> properties;
};

std::optional<Doubt> doubt_about_kinds(const PieceVariety& variety, std::string_view plural,
                                       const Legend& legend) {
  const auto differ_in = [&](std::string_view what) {
    return fmt::format("the {} differ in {}, and kinds of {} are not modelled", plural, what,
                       plural);
  };
  for (const auto& [name, values] : variety.properties) {
    if (values.size() < 2 || is_remark(name)) continue;
    if (is_in_legend(name, legend)) continue;
    const std::string shown = shortened(name, kLongestQuotedName);
    return doubt_about_name(differ_in(fmt::format("the property \"{}\"", shown)), name);
  }
  if (variety.is_in_legend) return std::nullopt;
  const auto unless_told = [&](std::string_view what) {
    return Doubt{.message = differ_in(what) + "; if all count alike, name each in the legend"};
  };
  if (variety.colours.size() > 1) return unless_told("colour");
  for (const auto& [name, values] : variety.looks) {
    if (values.size() > 1) return unless_told("their " + shortened(name, kLongestQuotedName));
  }
  return std::nullopt;
}

/// All boxes may be alike, and all goals too, and yet not be meant for each other. A colour that
/// the walls have too is how the game draws each thing.
bool have_other_colours(const PieceVariety& boxes, const PieceVariety& goals,
                        const PieceVariety& walls, const Legend& legend) {
  for (const auto& [name, values] : boxes.properties) {
    const auto of_goals = goals.properties.find(name);
    const bool is_colour = contains_any_case(name, "color") || contains_any_case(name, "colour");
    if (!is_colour || is_in_legend(name, legend) || of_goals == goals.properties.end() ||
        walls.properties.contains(name))
      continue;
    if (values != of_goals->second) return true;
  }
  const auto has_colour = [](const PieceVariety& variety) {
    return !variety.colours.empty() && !variety.colours.contains("");
  };
  return has_colour(boxes) && has_colour(goals) && boxes.colours != goals.colours &&
         !(boxes.is_in_legend && goals.is_in_legend);
}

}  // namespace

std::vector<bool> cells_in_play(const Grid& grid) {
  if (grid.count(kPlayer) == 0) return std::vector<bool>(grid.cells().size(), true);
  const std::vector<bool> is_reached = flooded(grid, grid.find(kPlayer));
  std::vector<bool> is_in_play = is_reached;
  for (int index = 0; index < std::ssize(is_reached); ++index) {
    if (grid.cells()[index] & (kBox | kGoal)) is_in_play[index] = true;
    if (!is_reached[index]) continue;
    for (const Direction direction : kDirections) {
      const Cell next = neighbour(grid.cell_at(index), direction);
      if (grid.contains(next)) is_in_play[grid.index_of(next)] = true;
    }
  }
  return is_in_play;
}

bool is_told_by_legend(const GameTile& tile, const TileLayer& layer, const Legend& legend) {
  return meaning_by_legend(tile.values, legend) || meaning_by_legend(tile.names, legend) ||
         meaning_by_legend(layer.names, legend);
}

std::vector<Doubt> doubts_about_things(const LayeredLevel& level, const Composition& composition,
                                       const Legend& legend, PlaceIndex& places) {
  std::vector<Doubt> doubts;
  const auto add = [&](Doubt doubt, const std::vector<Cell>& cells, std::uint32_t offset) {
    auto same = std::ranges::find(doubts, doubt.message, &Doubt::message);
    if (same == doubts.end()) {
      if (doubts.size() == kMostUnread) return;
      doubt.place = places.at(offset);
      same = doubts.insert(same, std::move(doubt));
    }
    same->cells.insert(same->cells.end(), cells.begin(), cells.end());
  };
  const std::vector<ThingInPlay> things = things_in_play(level, composition, legend);
  for (const ThingInPlay& thing : things) {
    if (auto doubt = thing.is_in_legend ? std::nullopt : doubt_about_meaning(thing, legend)) {
      add(std::move(*doubt), thing.cells, thing.offset);
      continue;
    }
    for (const auto& [name, value] : thing.tile->properties) {
      if (!property_bears_on_play(name, value, thing.meaning) || is_in_legend(name, legend))
        continue;
      add(doubt_about_property(name), thing.cells, thing.offset);
    }
  }
  std::set<Label> labels{0};
  for (const ThingInPlay& thing : things) {
    labels.insert({label_of(thing.labels, kBox), label_of(thing.labels, kGoal)});
  }
  for (const Label label : labels) {
    const PieceVariety boxes(things, labelled(kBox, label));
    const PieceVariety goals(things, labelled(kGoal, label));
    if (auto of_boxes = doubt_about_kinds(boxes, "boxes", legend)) {
      add(std::move(*of_boxes), boxes.cells, boxes.offset);
    } else if (auto of_goals = doubt_about_kinds(goals, "goals", legend)) {
      add(std::move(*of_goals), goals.cells, goals.offset);
    } else if (label == 0 &&
               have_other_colours(boxes, goals, PieceVariety(things, kWall), legend)) {
      add({.message =
               "the boxes have another colour than the goals, and nothing says which go together"},
          boxes.cells, boxes.offset);
    }
  }
  return doubts;
}

std::vector<Doubt> doubts_about_settings(const TileProperties& properties, const Legend& legend,
                                         Place place) {
  std::vector<Doubt> doubts;
  for (const auto& [name, value] : properties) {
    if (doubts.size() == kMostUnread) break;
    if (!setting_bears_on_play(name, value) || is_in_legend(name, legend)) continue;
    doubts.emplace_back(doubt_about_property(name)).place = place;
  }
  return doubts;
}

}  // namespace sokoscope

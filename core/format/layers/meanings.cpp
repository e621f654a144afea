#include "core/format/layers/meanings.h"

#include <map>
#include <set>

#include "core/format/layers/properties.h"
#include "core/format/reading/words.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// A meaning, and the name that it was taken from.
struct NamedMeaning {
  Flags flags = kUnknown;
  std::string_view name;
  bool is_guess = false;
  bool is_of_layer = false;
  bool is_of_sheet = false;  ///< of pictures, named in the plural as "crates" is
};

std::optional<NamedMeaning> first_known_name(std::span<const std::string> names) {
  for (const std::string& name : names) {
    if (const std::optional<Flags> flags = meaning_of_name(name)) return NamedMeaning{*flags, name};
  }
  return std::nullopt;
}

std::optional<NamedMeaning> named_own_meaning(const GameTile& tile, const Legend& legend) {
  std::optional<Flags> flags = meaning_by_legend(tile.values, legend);
  if (!flags) flags = meaning_by_legend(tile.names, legend);
  if (!flags) flags = tile.meaning;
  return flags ? NamedMeaning{*flags} : first_known_name(tile.names);
}

bool has_telling_name(const GameTile& tile) {
  return std::ranges::any_of(tile.names, [](const std::string& name) {
    const std::vector<std::string> parts = parts_of_name(name);
    return std::ranges::count(parts, "tile") < std::ssize(parts);
  });
}

/// A sheet "walls" that is known to hold a crate says nothing of its other tiles.
std::set<std::string_view> disproved_hints(const TileLayer& layer, const Legend& legend) {
  std::set<std::string_view> disproved;
  for (const GameTile& tile : layer.tiles) {
    const std::optional<NamedMeaning> own = named_own_meaning(tile, legend);
    for (const std::string& hint : tile.hints) {
      if (own && hint != kSolidHint && meaning_of_name(hint) != own->flags) disproved.insert(hint);
    }
  }
  return disproved;
}

bool holds_pieces(const TileLayer& layer, const Legend& legend) {
  return std::ranges::any_of(layer.tiles, [&](const GameTile& tile) {
    return (own_meaning(tile, legend).value_or(kFloor) & (kPlayer | kBox | kGoal)) != 0;
  });
}

std::vector<NamedMeaning> meanings_on_layer(const TileLayer& layer, const Legend& legend) {
  const std::optional<Flags> given = meaning_by_legend(layer.names, legend);
  const std::optional<NamedMeaning> of_layer = first_known_name(layer.names);
  const std::set<std::string_view> disproved = disproved_hints(layer, legend);
  const bool has_several = std::ranges::count(layer.tiles, false, &GameTile::is_gap) > 1;
  const bool has_pieces = holds_pieces(layer, legend);
  std::vector<NamedMeaning> meanings;
  for (const GameTile& tile : layer.tiles) {
    std::optional<NamedMeaning> meaning =
        tile.is_gap ? NamedMeaning{kFloor} : named_own_meaning(tile, legend);
    if (given && !tile.is_gap && (!meaning || !meaning->name.empty())) meaning = {*given};
    if (!meaning) {
      std::optional<NamedMeaning> hint = first_known_name(tile.hints);
      if (hint && disproved.contains(hint->name)) hint.reset();
      const bool is_of_layer = of_layer && (of_layer->flags != kFloor || !hint);
      meaning = is_of_layer ? of_layer : hint;
      if (meaning)
        meaning = {meaning->flags, meaning->name, true, is_of_layer,
                   !is_of_layer && is_plural_name(meaning->name)};
      // Ice among the tiles of a layer "Floor" is not just floor, nor is a coin among the crates
      // of a layer "Walls" a wall.
      const bool stands_out = layer.is_grid && has_several && has_telling_name(tile);
      const bool is_wall = meaning && meaning->flags == kWall && !(is_of_layer && has_pieces);
      if (stands_out && !is_wall) meaning.reset();
    }
    meanings.push_back(meaning.value_or(NamedMeaning{}));
  }
  return meanings;
}

void leave_out_guesses(std::vector<NamedMeaning>& meanings, Distrust distrust) {
  std::map<std::string_view, int> tiles_by_name;
  for (const NamedMeaning& meaning : meanings) tiles_by_name[meaning.name] += meaning.is_guess;
  for (NamedMeaning& meaning : meanings) {
    if (!meaning.is_guess) continue;
    const bool is_wall = meaning.flags == kWall;
    const bool is_shared = tiles_by_name[meaning.name] > 1;
    if ((distrust == Distrust::Walls && is_shared && is_wall) ||
        (distrust == Distrust::AllButWallLayers && is_shared &&
         !(is_wall && meaning.is_of_layer)) ||
        (distrust == Distrust::PiecesOnSheets && meaning.is_of_sheet && (meaning.flags & ~kWall))) {
      meaning = {};
    }
  }
}

/// Reads `BoxTarget` as a goal, where that brings boxes and goals nearer in number.
void settle_goals_for_boxes(const LayeredLevel& level,
                            std::vector<std::vector<NamedMeaning>>& meanings) {
  std::int64_t surplus_of_boxes = 0;
  std::int64_t in_doubt = 0;
  std::vector<NamedMeaning*> doubted;
  for (std::size_t layer = 0; layer < meanings.size(); ++layer) {
    std::vector<int> uses(meanings[layer].size());
    for (const Placement& placement : level.layers[layer].placements) ++uses[placement.tile];
    for (std::size_t tile = 0; tile < uses.size(); ++tile) {
      NamedMeaning& meaning = meanings[layer][tile];
      surplus_of_boxes += uses[tile] * (!!(meaning.flags & kBox) - !!(meaning.flags & kGoal));
      if (meaning.flags != (kBox | kGoal) || !may_name_a_goal(meaning.name)) continue;
      in_doubt += uses[tile];
      doubted.push_back(&meaning);
    }
  }
  if (std::abs(surplus_of_boxes - in_doubt) >= std::abs(surplus_of_boxes)) return;
  for (NamedMeaning* meaning : doubted) meaning->flags = kGoal;
}

}  // namespace

std::optional<Flags> meaning_by_legend(std::span<const std::string> values, const Legend& legend) {
  for (const std::string& value : values) {
    for (const Legend::Entry& entry : legend.entries()) {
      if (value.size() > 1 ? equals_any_case(entry.value, value) : entry.value == value) {
        return entry.flags;
      }
    }
  }
  return std::nullopt;
}

std::optional<Flags> meaning_of_names(std::span<const std::string> names, const Legend& legend) {
  if (const std::optional<Flags> flags = meaning_by_legend(names, legend)) return flags;
  const std::optional<NamedMeaning> meaning = first_known_name(names);
  return meaning ? std::optional(meaning->flags) : std::nullopt;
}

std::optional<Flags> own_meaning(const GameTile& tile, const Legend& legend) {
  const std::optional<NamedMeaning> meaning = named_own_meaning(tile, legend);
  return meaning ? std::optional(meaning->flags) : std::nullopt;
}

TileMeanings meanings_of(const LayeredLevel& level, const Legend& legend, Distrust distrust) {
  std::vector<std::vector<NamedMeaning>> named;
  for (const TileLayer& layer : level.layers) {
    named.push_back(meanings_on_layer(layer, legend));
    if (distrust != Distrust::None) leave_out_guesses(named.back(), distrust);
  }
  settle_goals_for_boxes(level, named);
  TileMeanings meanings(named.size());
  for (std::size_t layer = 0; layer < named.size(); ++layer) {
    for (const NamedMeaning& meaning : named[layer]) meanings[layer].push_back(meaning.flags);
  }
  return meanings;
}

}  // namespace sokoscope

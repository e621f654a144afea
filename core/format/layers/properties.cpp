#include "core/format/layers/properties.h"

#include <array>

#include "core/format/layers/meanings.h"
#include "core/format/reading/words.h"
#include "core/text/strings.h"

namespace sokoscope {

std::optional<bool> says_solid(std::string_view name, std::string_view value) {
  const bool is_on = value == "true" || value == "1";
  const std::vector<std::string> parts = parts_of_name(name);
  if (parts.empty() || (!is_on && value != "false" && value != "0")) return std::nullopt;
  // What stops only boxes, or only the player, is no wall.
  if (std::ranges::any_of(parts, [](const std::string& part) {
        return (meaning_of_name(part).value_or(kFloor) & (kBox | kPlayer)) != 0;
      })) {
    return std::nullopt;
  }
  const std::string& word = parts.back();
  const bool is_can_walk = parts.size() > 1 && parts[0] == "can" && parts[1] == "walk";
  if (word == "walkable" || word == "passable" || is_can_walk) return !is_on;
  const bool is_about_blocking =
      word == kSolidHint || word.starts_with("colli") || word == "blocked" || word == "blocking";
  return is_about_blocking ? std::optional(is_on) : std::nullopt;
}

void add_properties(const TileProperties& properties, GameTile& tile) {
  constexpr std::array<std::string_view, 8> kNaming{"name", "type", "kind",   "class",
                                                    "role", "tag",  "entity", "id"};
  std::string switches;
  for (const auto& [name, value] : properties) {
    const std::vector<std::string> parts = parts_of_name(name);
    if (parts.empty()) continue;
    const bool is_naming =
        std::ranges::count(kNaming, parts.back()) > 0 || equals_any_case(name, "tile");
    const bool is_switch = meaning_of_name(name) && (parts.size() == 1 || parts[0] == "is");
    if (const std::optional<bool> is_solid = says_solid(name, value)) {
      tile.is_solid = is_solid;
    } else if (is_switch && value == "true") {
      switches.append(switches.empty() ? "" : " on ").append(name);
    } else if (is_naming && value != "true" && std::ranges::any_of(value, is_letter)) {
      tile.names.push_back(value);
      if (parts.back() != "name" && parts.back() != "id") tile.looks[name] = lower_case(value);
    } else {
      tile.properties[name] = value;
    }
  }
  if (!switches.empty()) tile.names.push_back(std::move(switches));
}

void settle_solidity(GameTile& tile) {
  if (tile.is_solid != true || tile.is_gap) return;
  if (meaning_of_names(tile.names, {}) == kFloor) tile.meaning = kWall;
  std::erase_if(tile.hints, [](const std::string& hint) {
    const Flags meaning = meaning_of_name(hint).value_or(kUnknown);
    return meaning == kFloor || meaning == kWall;
  });
  tile.hints.emplace_back(kSolidHint);
}

}  // namespace sokoscope

#include "core/format/layers/properties.h"

#include <array>

#include "core/format/words.h"
#include "core/text/strings.h"

namespace sokoscope {

void add_names_of_properties(const std::vector<TileProperty>& properties, GameTile& tile) {
  constexpr std::array<std::string_view, 8> kNaming{"name", "type", "kind",   "class",
                                                    "role", "tag",  "entity", "id"};
  std::string switches;
  for (const TileProperty& property : properties) {
    const std::vector<std::string> parts = parts_of_name(property.name);
    if (parts.empty()) continue;
    if (property.value != "true") {
      const bool is_naming =
          std::ranges::count(kNaming, parts.back()) > 0 || equals_any_case(property.name, "tile");
      if (is_naming && std::ranges::any_of(property.value, is_letter)) {
        tile.names.push_back(property.value);
      }
    } else if (parts.back() == kSolidHint || parts.back().starts_with("colli")) {
      tile.hints.emplace_back(kSolidHint);
    } else if (meaning_of_name(property.name) && (parts.size() == 1 || parts[0] == "is")) {
      switches.append(switches.empty() ? "" : " on ").append(property.name);
    }
  }
  if (!switches.empty()) tile.names.push_back(std::move(switches));
}

}  // namespace sokoscope

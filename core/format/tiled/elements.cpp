#include "core/format/tiled/elements.h"

#include "core/text/strings.h"

namespace sokoscope {

Literals parse_tiled(std::string_view text) {
  if (trimmed(text).starts_with('<')) return parse_xml(text);
  Literals parsed = parse_literals(text);
  // In a script the map is one statement, such as `return {...}`.
  const auto map = std::ranges::find_if(parsed.root.items, &Literal::is_group);
  if (parsed.root.is_code && map != parsed.root.items.end()) parsed.root = Literal(std::move(*map));
  return parsed;
}

bool is_infinite_map(const Literal& map) {
  if (map.string_at("infinite") == "1" || map.string_at("infinite") == "true") return true;
  // An export to Lua does not say so.
  return map.find({"chunks"}) != nullptr ||
         std::ranges::any_of(tiled_children(map, "layers", {}),
                             [](const Literal* layer) { return is_infinite_map(*layer); });
}

std::vector<const Literal*> tiled_children(const Literal& parent, std::string_view list_key,
                                           std::initializer_list<std::string_view> elements) {
  std::vector<const Literal*> children;
  const Literal* list = parent.text.starts_with('<') ? &parent : parent.find({list_key});
  if (list == nullptr) return children;
  for (const Literal& item : list->items) {
    if (item.is_group() && (list != &parent || std::ranges::count(elements, item.key) > 0)) {
      children.push_back(&item);
    }
  }
  return children;
}

std::vector<Literal> tiled_properties(const Literal& owner) {
  std::vector<Literal> properties;
  const Literal* list = owner.find({"properties"});
  if (list == nullptr) return properties;
  for (const Literal& item : list->items) {
    const Literal* name = item.find({"name"});
    const Literal* value = item.find({"value"});
    if (name == nullptr) {  // before Tiled 1.2, and in Lua, they are plain keys
      properties.push_back(item);
    } else if (value != nullptr) {
      properties.emplace_back(*value).key = name->value;
    } else {
      properties.push_back({Literal::Kind::XmlText, false, name->value, item.value, item.value});
    }
  }
  return properties;
}

TileProperties plain_properties(const std::vector<Literal>& properties) {
  TileProperties plain;
  for (const Literal& property : properties) {
    // A property whose type is a class has members, and no text of its own.
    plain[std::string(property.key)] =
        property.is_group() ? std::string(property.text) : property.string();
  }
  return plain;
}

std::string tiled_class(const Literal& owner) {
  std::string name = owner.string_at("class");
  return name.empty() ? owner.string_at("type") : name;
}

}  // namespace sokoscope

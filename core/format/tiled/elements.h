#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "core/format/layers/properties.h"
#include "core/format/literal/literal.h"

namespace sokoscope {

// Tiled's XML and JSON say the same things in slightly different ways.

/// Parses either.
Literals parse_tiled(std::string_view text);

bool is_infinite_map(const Literal& map);

/// The items of the JSON list `list_key`, or the XML elements of these names.
std::vector<const Literal*> tiled_children(const Literal& parent, std::string_view list_key,
                                           std::initializer_list<std::string_view> elements);

/// The values of the custom properties, each with its name as the key.
std::vector<Literal> tiled_properties(const Literal& owner);

TileProperties plain_properties(const std::vector<Literal>& properties);

/// Tiled 1.9 calls it `class`, and all other versions `type`. Empty where there is none.
std::string tiled_class(const Literal& owner);

}  // namespace sokoscope

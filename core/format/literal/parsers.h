#pragma once

#include "core/format/array/syntax.h"
#include "core/format/literal/literal.h"

namespace sokoscope {

// What the parsers of this folder share.

/// None for a text that is not JSON.
std::optional<Literals> parse_json(std::string_view text);

Literals parse_script(std::string_view text, const Syntax& syntax);

/// A tile layer can hold a million numbers, which need no item each.
void compact_numbers(Literal& list);

Error nested_too_deep(std::string_view text, std::size_t offset);

std::string xml_unescaped(std::string_view text);

}  // namespace sokoscope

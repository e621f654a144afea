#include "core/format/array/literals.h"

#include <fmt/core.h>

#include "core/format/moves/spelling.h"
#include "core/format/reading/alphabet.h"
#include "core/text/display.h"

namespace sokoscope {

std::string quoted_literal(std::string_view text, char quote) {
  std::string literal(1, quote);
  for (const char c : valid_utf8(text)) {
    if (c == '\n') {
      literal += "\\n";
    } else if (static_cast<unsigned char>(c) < 0x20) {
      literal += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      literal.append(c == quote || c == '\\' ? 1 : 0, '\\') += c;
    }
  }
  return literal + quote;
}

CellLiterals::CellLiterals(const Legend& legend, bool has_characters) : legend_(legend) {
  const auto all = [&](auto test) { return std::ranges::all_of(legend.entries(), test); };
  if (!legend.empty() && all([](const Legend::Entry& entry) { return is_number(entry.value); })) {
    type_ = Type::Number;
  } else if (all([](const Legend::Entry& entry) { return entry.value.size() == 1; })) {
    type_ = Type::Character;
  }
  if (has_characters && type_ != Type::String) quote_ = '\'';
}

std::vector<std::string> CellLiterals::rows(const Level& level) const {
  std::vector<std::string> rows(level.grid.height());
  int index = 0;
  for (const std::string& value : cell_values(level, legend_)) {
    std::string& row = rows[level.grid.cell_at(index++).row];
    row += row.empty() ? "" : ", ";
    row += type_ == Type::Number && is_number(value) ? value : quoted_literal(value, quote_);
  }
  return rows;
}

}  // namespace sokoscope

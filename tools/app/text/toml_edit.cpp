#include "tools/app/text/toml_edit.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <vector>

#include "core/format/reading/lines.h"
#include "core/format/saving/splice.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::size_t offset_of_position(const Lines& lines, toml::source_position position) {
  const int line = static_cast<int>(position.line) - 1;
  if (line >= lines.size()) return lines.text().size();
  std::string_view rest = lines[line];
  for (toml::source_index column = 1; column < position.column && !rest.empty(); ++column) {
    rest.remove_prefix(first_character(rest).size());
  }
  return lines.span_of(rest).begin;
}

/// A table with a heading, or one that is written with dotted keys.
bool is_spread_over_lines(const toml::node& node) {
  return node.is_table() && !node.as_table()->is_inline();
}

/// The lines stay as comments, since they may have the user's own behind them.
void comment_out(const toml::table& table, const Lines& lines, Splice& splice) {
  std::vector<toml::source_index> numbers{table.source().begin.line};
  for (const auto& [key, node] : table) numbers.push_back(key.source().begin.line);
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  for (const toml::source_index number : numbers)
    splice.insert(offset_of_position(lines, {number, 1}), "# ");
}

/// After the last key that stands above every table.
std::size_t place_for_new_key(const toml::table& settings, const Lines& lines) {
  toml::source_index line = 0;
  for (const auto& [key, node] : settings) {
    if (!is_spread_over_lines(node)) line = std::max(line, node.source().end.line);
  }
  return lines.offset_of(std::min(static_cast<int>(line), lines.size()));
}

}  // namespace

std::string with_toml_value(std::string_view toml, std::string_view key, const toml::node& value) {
  const toml::table settings = toml::parse(toml);
  std::ostringstream literal;
  literal << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);

  const Lines lines(toml);
  Splice splice;
  const toml::node* old = settings.get(key);
  if (old != nullptr && !is_spread_over_lines(*old)) {
    splice.replace({offset_of_position(lines, old->source().begin),
                    offset_of_position(lines, old->source().end)},
                   literal.str());
  } else {
    const std::size_t at = place_for_new_key(settings, lines);
    const bool starts_line = at == 0 || holds("\r\n", toml[at - 1]);
    splice.insert(at, fmt::format("{}{} = {}{}", starts_line ? "" : line_end_of(toml), key,
                                  literal.str(), line_end_of(toml)));
    if (old != nullptr) comment_out(*old->as_table(), lines, splice);
  }
  return splice.applied_to(toml, {0, toml.size()});
}

std::string with_toml_list(std::string_view toml, std::string_view key, const toml::array& list) {
  const toml::table settings = toml::parse(toml);
  const toml::array* old = settings.get_as<toml::array>(key);
  if (old == nullptr) return with_toml_value(toml, key, list);
  std::ostringstream more;
  for (std::size_t index = old->size(); index < list.size(); ++index) {
    more << (index > 0 ? ", " : "")
         << toml::toml_formatter(list[index], toml::format_flags::allow_unicode_strings);
  }
  const Lines lines(toml);
  const std::size_t at = old->empty() ? offset_of_position(lines, old->source().begin) + 1
                                      : offset_of_position(lines, old->back().source().end);
  return std::string(toml).insert(at, more.str());
}

}  // namespace sokoscope

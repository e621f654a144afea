#include "core/format/literal/literal.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "core/format/array/syntax.h"
#include "core/format/layers/layers.h"
#include "core/format/literal/parsers.h"
#include "core/format/reading/lines.h"
#include "core/text/strings.h"

namespace sokoscope {

const Literal* Literal::find(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view wanted : keys) {
    const auto item = std::ranges::find(items, wanted, &Literal::key);
    if (item != items.end()) return &*item;
  }
  return nullptr;
}

std::string Literal::string_at(std::string_view item_key) const {
  const Literal* item = find({item_key});
  return item != nullptr && !item->is_group() ? item->string() : std::string();
}

std::optional<double> Literal::number_at(std::string_view item_key) const {
  const Literal* item = find({item_key});
  return item != nullptr ? number_in(item->value) : std::nullopt;
}

std::string Literal::string() const {
  if (kind == Kind::String) {
    std::string plain;
    for (const Literal& part : joined()) plain += unescaped(part.value, part.escapes);
    return plain;
  }
  return kind == Kind::XmlText || text.starts_with('<') ? xml_unescaped(value) : std::string(value);
}

Literals parse_literals(std::string_view text, std::string_view file_name) {
  std::optional<Literals> json = parse_json(text);
  return json ? std::move(*json) : parse_script(text, syntax_of(text, file_name));
}

std::vector<std::string_view> cells_of(const Literal& list) {
  std::vector<std::string_view> cells;
  if (list.kind == Literal::Kind::Group && !list.text.starts_with('<')) {
    for (const Literal& item : list.items) cells.push_back(item.text);
    return cells;
  }
  for (const std::string_view cell : split(trimmed(list.value), ',')) {
    cells.push_back(trimmed(cell));
  }
  if (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

void compact_numbers(Literal& list) {
  constexpr std::size_t kLongList = 64;
  const bool is_plain =
      list.items.size() > kLongList &&
      std::ranges::all_of(list.value,
                          [](char c) { return is_digit(c) || holds(",- \t\r\n", c); }) &&
      std::ssize(list.items) - std::ranges::count(list.value, ',') <= 1;
  if (!is_plain) return;
  list.kind = Literal::Kind::Numbers;
  list.items = std::vector<Literal>();
}

std::optional<double> number_in(std::string_view text) {
  if (text.empty() || is_letter(text[0])) return std::nullopt;
  if (text.starts_with("0b")) {
    unsigned bits = 0;
    const auto read = std::from_chars(text.data() + 2, text.data() + text.size(), bits, 2);
    if (read.ec != std::errc() || read.ptr != text.data() + text.size()) return std::nullopt;
    return bits;
  }
  const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
  if (is_hex) text.remove_prefix(2);
  if (!is_hex && holds("fFuUlL", text.back())) text.remove_suffix(1);
  double number = 0;
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), end, number,
                                    is_hex ? std::chars_format::hex : std::chars_format::general);
  if (read.ec != std::errc() || read.ptr != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<int> whole_number_in(std::string_view text) {
  const std::optional<double> number = number_in(text);
  if (!number || std::abs(*number) > kFarthest || *number != std::floor(*number)) {
    return std::nullopt;
  }
  return static_cast<int>(*number);
}

Error nested_too_deep(std::string_view text, std::size_t offset) {
  return {.message = fmt::format("this is nested deeper than the limit of {}", kDeepestLiteral),
          .place = PlaceFinder(text).at(offset),
          .kind = ErrorKind::OverLimit};
}

}  // namespace sokoscope

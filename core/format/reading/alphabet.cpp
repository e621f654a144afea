#include "core/format/reading/alphabet.h"

#include <charconv>
#include <string>

namespace sokoscope {
namespace {

Flags as_named(const Legend::Entry& entry) {
  return entry.flags == kFloor && entry.value != " " ? kVisible : entry.flags;
}

/// In plain decimal; empty for what is no whole number.
std::string plain_number(std::string_view value) {
  const bool is_hex = value.starts_with("0x") || value.starts_with("0X");
  if (is_hex) value.remove_prefix(2);
  long number = 0;
  const char* end = value.data() + value.size();
  const auto read = std::from_chars(value.data(), end, number, is_hex ? 16 : 10);
  const std::string_view suffix(read.ptr, end - read.ptr);
  const bool is_whole = suffix.find_first_not_of(".0uUlLfF") == std::string_view::npos;
  return read.ec == std::errc() && is_whole ? std::to_string(number) : std::string();
}

}  // namespace

Alphabet::Alphabet(const Legend& legend, EdgeRule edge) : legend_(legend), edge_(edge) {
  for (std::size_t code = 0; code < ascii_.size(); ++code) {
    const auto symbol = static_cast<char>(code);
    Flags& flags = ascii_[code] = flags_of(symbol);
    if (flags == kUnknown || symbol_of(flags) == symbol) continue;
    flags |= flags == kFloor ? kVisible | kStandIn : kStandIn;
  }
  for (const Legend::Entry& entry : legend.entries()) {
    const char first = entry.value[0];
    if (entry.value.size() == 1 && is_ascii(first)) {
      ascii_[static_cast<unsigned char>(first)] = as_named(entry);
    }
    has_numbers_ |= is_number(entry.value);
    spaces_separate_ |= as_named(entry) == kVisible;
  }
  spaces_separate_ &= !names(" ");
}

Alphabet Alphabet::of_any_numbers() {
  static const Legend legend = *Legend::parse("floor=0");
  Alphabet alphabet(legend);
  std::fill(&alphabet.ascii_['1'], &alphabet.ascii_['9'] + 1, kWall);
  alphabet.other_numbers_ = kWall;
  return alphabet;
}

Alphabet Alphabet::of_any_values() {
  static const Legend legend;
  Alphabet alphabet(legend);
  alphabet.names_all_ = true;
  return alphabet;
}

bool Alphabet::names(std::string_view value) const {
  if (names_all_) return true;
  if (value.size() > 1 && !is_usual()) value = trimmed(value);  // values may be padded to one width
  if (value.empty()) return false;
  return std::ranges::count(legend_.entries(), value, &Legend::Entry::value) > 0;
}

Flags Alphabet::meaning_of(std::string_view value) const {
  if (value.empty()) return kUnknown;
  if (value.size() > 1) value = trimmed(value);
  if (value.empty()) return kFloor;
  if (const Symbol symbol = first_of(value); symbol.text.size() == value.size()) {
    return symbol.flags;
  }
  const std::string number = is_number(value) ? plain_number(value) : std::string();
  for (const Legend::Entry& entry : legend_.entries()) {
    if (entry.value == value || entry.value == number) return as_named(entry);
  }
  return number.empty() ? kUnknown : other_numbers_;
}

Alphabet::Symbol Alphabet::first_beyond_ascii(std::string_view text) const {
  Symbol symbol{first_character(text)};
  if (symbol.text == "\u00A0" || symbol.text == "\u202F" || symbol.text == "\u2007") {
    symbol.flags = kStandIn;
  }
  // An emoji can be several characters, so the longest value wins.
  for (const Legend::Entry& entry : legend_.entries()) {
    if (entry.value.size() >= symbol.text.size() && text.starts_with(entry.value)) {
      symbol = {text.substr(0, entry.value.size()), as_named(entry)};
    }
  }
  return symbol;
}

Alphabet::Symbol Alphabet::first_escaped(std::string_view text) const {
  // A value of the legend may be several characters, each with an escape of its own.
  std::size_t longest = 1;
  for (const Legend::Entry& entry : legend_.entries())
    longest = std::max(longest, entry.value.size());
  std::string plain;
  std::string_view rest = text;
  while (!rest.empty() && plain.size() < longest) take_unescaped(rest, escapes_, plain);
  if (plain.empty()) return {text, kFloor};
  const Symbol symbol = with(Escapes::None).first_of(plain);
  std::string taken;
  for (rest = text; taken.size() < symbol.text.size();) take_unescaped(rest, escapes_, taken);
  return {text.substr(0, text.size() - rest.size()), symbol.flags};
}

}  // namespace sokoscope

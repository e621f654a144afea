#include "core/model/own_symbol.h"

#include <utf8proc.h>

#include <charconv>

namespace sokoscope {
namespace {

// The 18 bits of the labels hold a character, a number, or the hash of a word.
constexpr Flags kFirstNumberCode = 0x20000;
constexpr Flags kFirstWordCode = 0x30000;

Flags code_of_symbol(std::string_view symbol) {
  utf8proc_int32_t character = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(symbol.data()),
                                     std::ssize(symbol), &character);
  const auto code = static_cast<Flags>(character);
  if (size == std::ssize(symbol) && code > 0 && code < kFirstNumberCode) return code;
  std::uint16_t number = 0;
  const char* const end = symbol.data() + symbol.size();
  const auto [rest, error] = std::from_chars(symbol.data(), end, number);
  if (rest == end && error == std::errc{}) return kFirstNumberCode + number;
  return kFirstWordCode + static_cast<std::uint16_t>(std::hash<std::string_view>()(symbol));
}

}  // namespace

Flags flags_of_own_symbol(std::string_view symbol) {
  return kUnknown | code_of_symbol(symbol) << label_shift(kBox);
}

std::string own_symbol_of(Flags cell) {
  const Flags code = cell >> label_shift(kBox);
  if (code == 0 || code >= kFirstWordCode) return "?";
  if (code >= kFirstNumberCode) return std::to_string(code - kFirstNumberCode);
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

}  // namespace sokoscope

#include "core/text/display.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::int32_t kNotUtf8 = -1;

/// Calls `visit` with each code point and its bytes; a byte that is not UTF-8 comes alone.
template <typename Visit>
void for_each_code_point(std::string_view text, Visit visit) {
  while (!text.empty()) {
    std::int32_t code = static_cast<unsigned char>(text[0]);
    std::ptrdiff_t size = 1;
    if (!is_ascii(text[0])) {
      size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()), std::ssize(text),
                              &code);
    }
    if (size <= 0) {
      code = kNotUtf8;
      size = 1;
    }
    visit(code, text.substr(0, size));
    text.remove_prefix(size);
  }
}

bool changes_layout(std::int32_t code) {
  return (code >= 0x80 && code <= 0x9F) || code == 0x61C || code == 0x200E || code == 0x200F ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

int columns_of(std::int32_t code) { return code == kNotUtf8 ? 1 : utf8proc_charwidth(code); }

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  for_each_code_point(text, [&](std::int32_t code, std::string_view bytes) {
    if (code == '\t' || code == '\n' || code == '\r') {
      shown += code == '\t' ? "\\t" : (code == '\n' ? "\\n" : "\\r");
    } else if (code < 0x20 || code == 0x7F) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    } else if (changes_layout(code)) {
      shown += fmt::format("\\u{:04x}", code);
    } else {
      shown += bytes;
    }
  });
  return shown;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  valid.reserve(text.size());
  for_each_code_point(text, [&](std::int32_t code, std::string_view bytes) {
    valid += code == kNotUtf8 ? "\uFFFD" : bytes;
  });
  return valid;
}

bool is_utf8(std::string_view text) {
  bool is_valid = true;
  for_each_code_point(text,
                      [&](std::int32_t code, std::string_view) { is_valid &= code != kNotUtf8; });
  return is_valid;
}

int display_width(std::string_view text) {
  int width = 0;
  for_each_code_point(text,
                      [&](std::int32_t code, std::string_view) { width += columns_of(code); });
  return width;
}

std::string shortened(std::string_view text, int width) {
  if (display_width(text) <= width) return std::string(text);
  if (width <= 0) return {};
  std::string start;
  int used = 0;
  for_each_code_point(text, [&](std::int32_t code, std::string_view bytes) {
    used += columns_of(code);
    if (used < width) start += bytes;
  });
  return start + "…";
}

std::string padded(std::string_view text, int width) {
  return std::string(text).append(std::max(0, width - display_width(text)), ' ');
}

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3)
    digits.insert(at, 1, ',');
  return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
  const bool hisses =
      noun.ends_with('s') || noun.ends_with('x') || noun.ends_with("sh") || noun.ends_with("ch");
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : (hisses ? "es" : "s"));
}

}  // namespace sokoscope

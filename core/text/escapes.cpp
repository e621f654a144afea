#include "core/text/escapes.h"

#include <utf8proc.h>

#include <array>
#include <charconv>
#include <optional>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr int kOctal = 8;
constexpr int kDecimal = 10;
constexpr int kHex = 16;

/// Takes `start` and `fewest` to `most` digits off the front of `text`, or leaves it as it is.
std::optional<std::uint32_t> take_code(std::string_view& text, std::string_view start, int base,
                                       int fewest, int most) {
  if (!text.starts_with(start)) return std::nullopt;
  const std::string_view digits = text.substr(start.size(), most);
  std::uint32_t code = 0;
  const auto size =
      std::from_chars(digits.data(), digits.data() + digits.size(), code, base).ptr - digits.data();
  if (size < fewest) return std::nullopt;
  text.remove_prefix(start.size() + size);
  return code;
}

/// `\u002B`, `\u{2B}`, `\U0000002B`, GDScript's `\U00002B`, C#'s `\x002B`, or a surrogate pair.
std::optional<std::uint32_t> take_code_point(std::string_view& text) {
  if (const auto code = take_code(text, "\\u{", kHex, 1, 8)) {
    text.remove_prefix(text.starts_with('}') ? 1 : 0);
    return code;
  }
  if (const auto code = take_code(text, "\\U00", kHex, 6, 6)) return code;
  if (const auto code = take_code(text, "\\U", kHex, 6, 6)) return code;
  if (const auto code = take_code(text, "\\x00", kHex, 2, 2)) return code;
  const auto high = take_code(text, "\\u", kHex, 4, 4);
  const bool starts_pair = high && (*high & 0xFC00) == 0xD800;
  const auto low = starts_pair ? take_code(text, "\\u", kHex, 4, 4) : std::nullopt;
  return low ? 0x10000 + ((*high & 0x3FF) << 10) + (*low & 0x3FF) : high;
}

std::optional<std::uint32_t> take_byte(std::string_view& text, Escapes escapes) {
  if (const auto byte = take_code(text, "\\x", kHex, 1, 2)) return byte;
  return take_code(text, "\\", escapes == Escapes::Lua ? kDecimal : kOctal, 1, 3);
}

/// `\xC2\xB7` is one character in C, as `\xB7` is in Python. Bytes count as UTF-8 where they can.
std::optional<std::uint32_t> take_character_of_bytes(std::string_view& text, Escapes escapes) {
  const auto first = take_byte(text, escapes);
  std::array<std::uint8_t, 4> bytes{};
  std::string_view rest = text;
  auto byte = first;
  for (int count = 1; byte && count <= std::ssize(bytes); ++count) {
    bytes[count - 1] = static_cast<std::uint8_t>(*byte);
    if (std::int32_t code = 0; utf8proc_iterate(bytes.data(), count, &code) > 0) {
      text = rest;
      return code;
    }
    byte = take_byte(rest, escapes);
  }
  return first;
}

void append_code_point(std::uint32_t code, std::string& plain) {
  constexpr std::int32_t kReplacementCharacter = 0xFFFD;
  const auto point = static_cast<std::int32_t>(code);
  std::array<std::uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(
      utf8proc_codepoint_valid(point) ? point : kReplacementCharacter, bytes.data());
  plain.append(bytes.begin(), bytes.begin() + size);
}

void take_white_space(std::string_view& text) {
  while (!text.empty() && is_white(text[0])) text.remove_prefix(1);
}

/// `text` starts with a backslash, and some other character than that of a number follows.
void take_named_escape(std::string_view& text, Escapes escapes, std::string& plain) {
  constexpr std::string_view kNames = "\\'\"abfnrtves";
  constexpr std::string_view kMeanings = "\\'\"\a\b\f\n\r\t\v\x1b ";
  constexpr std::size_t kNamesInPython = 10;
  const char name = text[1];
  const std::size_t index = kNames.find(name);
  if (name == '\r' || name == '\n') {
    text.remove_prefix(text.starts_with("\\\r\n") ? 3 : 2);
    if (escapes == Escapes::Lua) plain += '\n';
    if (escapes == Escapes::Rust) take_white_space(text);
  } else if (name == 'z' && escapes == Escapes::Lua) {
    text.remove_prefix(2);
    take_white_space(text);
  } else if (index >= kNamesInPython && escapes == Escapes::Python) {
    plain += '\\';
    text.remove_prefix(1);
  } else {
    const std::string_view character = first_character(text.substr(1));
    plain += index < kNames.size() ? kMeanings.substr(index, 1) : character;
    text.remove_prefix(1 + character.size());
  }
}

/// Cuts `text` at each line end, or at each continuation. Those at either end of a line are
/// dropped.
std::vector<std::string_view> cut_string(std::string_view text, Escapes escapes,
                                         bool at_continuations) {
  std::vector<std::string_view> lines{text.substr(0, 0)};
  bool follows_return = false;
  for (std::string plain; !text.empty(); plain.clear()) {
    take_unescaped(text, escapes, plain);
    const bool is_line_end = plain.empty() ? at_continuations : holds({"\r\n\0", 3}, plain[0]);
    if (is_line_end && !(follows_return && plain == "\n")) {
      lines.push_back(text.substr(0, 0));
    } else if (!is_line_end && !plain.empty()) {
      lines.back() = {lines.back().data(), text.data()};
    } else if (lines.back().empty()) {
      lines.back() = text.substr(0, 0);
    }
    follows_return = plain == "\r";
  }
  return lines;
}

}  // namespace

void take_unescaped(std::string_view& text, Escapes escapes, std::string& plain) {
  if (!starts_escape(text[0], escapes) || text.size() == 1) {
    const std::string_view character = first_character(text);
    plain += character;
    text.remove_prefix(character.size());
  } else if (escapes == Escapes::DoubledQuotes) {
    plain += '"';
    text.remove_prefix(2);
  } else if (const auto code = take_code_point(text)) {
    append_code_point(*code, plain);
  } else if (const auto character = take_character_of_bytes(text, escapes)) {
    append_code_point(*character, plain);
  } else {
    take_named_escape(text, escapes, plain);
  }
}

std::string unescaped(std::string_view text, Escapes escapes) {
  const auto is_mark = [&](char c) { return starts_escape(c, escapes); };
  std::string plain(text.begin(), std::ranges::find_if(text, is_mark));
  text.remove_prefix(plain.size());
  while (!text.empty()) take_unescaped(text, escapes, plain);
  return plain;
}

std::vector<std::string_view> lines_of_string(std::string_view text, Escapes escapes) {
  const auto is_special = [](char c) { return c == '\\' || c == '\n' || c == '\r'; };
  if (std::ranges::none_of(text, is_special)) return {text};
  std::vector<std::string_view> lines = cut_string(text, escapes, false);
  const bool is_one_line = lines.size() == 1 || (lines.size() == 2 && lines[1].empty());
  if (!is_one_line) return lines;
  const std::vector<std::string_view> continued = cut_string(text, escapes, true);
  return continued.size() > lines.size() + 1 ? continued : lines;
}

}  // namespace sokoscope

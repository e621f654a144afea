#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

/// How a string in source code spells special characters.
enum class Escapes : std::uint8_t {
  None,           ///< a raw string
  DoubledQuotes,  ///< C#'s `@"..."`
  C,              ///< also JSON, Java, JavaScript, Go and their like
  Python,         ///< an unknown escape keeps its backslash
  Rust,           ///< a continued line loses its indentation
  Lua,            ///< `\43` is decimal, and a continued line keeps its line end
};

/// Whether an escape may start with `c`.
constexpr bool starts_escape(char c, Escapes escapes) {
  return escapes != Escapes::None && c == (escapes == Escapes::DoubledQuotes ? '"' : '\\');
}

/// Takes one character or escape off the front of `text`, and appends what it stands for to `plain`
/// as UTF-8. That is nothing for a backslash that continues the line.
void take_unescaped(std::string_view& text, Escapes escapes, std::string& plain);

/// The value of a string, given without its quotation marks.
std::string unescaped(std::string_view text, Escapes escapes = Escapes::C);

/// The lines of a string, as views into it. They end at a line end, real or escaped, or at a NUL,
/// so the last one may be empty. A string that has neither is cut where a backslash continues it.
std::vector<std::string_view> lines_of_string(std::string_view text, Escapes escapes);

}  // namespace sokoscope

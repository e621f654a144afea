#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sokoscope {

enum class Typeface : std::uint8_t { Text, Bold, Mono, Medium };

struct FontFile {
  std::string path;
  int index = 0;  ///< of the face, in a file that holds several

  bool operator==(const FontFile&) const = default;
};

/// Inter and JetBrains Mono where they are installed, else the nearest TrueType or OpenType font
/// that has the character and is not in colour.
std::optional<FontFile> find_installed_font(Typeface typeface, char32_t character);

}  // namespace sokoscope

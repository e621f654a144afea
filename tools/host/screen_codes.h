#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

// The escape codes that `Terminal` writes, on every system.

/// Alternate screen, hidden cursor, no wrapping; and the reverse.
inline constexpr std::string_view kEnterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
inline constexpr std::string_view kLeaveScreen = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

/// Writes those of `lines` that differ from `shown`.
inline std::string screen_changes(const std::vector<std::string>& shown,
                                  const std::vector<std::string>& lines) {
  std::string bytes;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    if (row < shown.size() && lines[row] == shown[row]) continue;
    bytes.append("\x1b[").append(std::to_string(row + 1)).append(";1H");
    bytes.append(lines[row]).append("\x1b[K");
  }
  return bytes;
}

}  // namespace sokoscope

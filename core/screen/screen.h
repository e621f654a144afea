#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/cell.h"

namespace sokoscope::screen {

/// 0 is the terminal's own colour, or the screen's background; then come the 256 indexed ones, and
/// then RGB.
using ScreenColour = std::uint32_t;
inline constexpr ScreenColour kIndexedColour = 1;
inline constexpr ScreenColour kRgbColour = 1 << 24;

/// What one column of a terminal shows. What cannot be seen, such as the ink of a space, is 0.
struct Glyph {
  static constexpr char32_t kTail = 0;  ///< the second column of a wide character
  static constexpr std::uint8_t kBold = 1;
  static constexpr std::uint8_t kUnderline = 2;
  static constexpr std::uint8_t kReverse = 4;

  char32_t code = ' ';
  ScreenColour ink = 0;
  ScreenColour paper = 0;
  std::uint8_t effects = 0;

  bool is_blank() const { return code == ' ' && paper == 0 && effects == 0; }
  bool operator==(const Glyph&) const = default;
};

/// In UTF-8; nothing for the tail of a wide character.
void append_text(std::string& text, const Glyph& glyph);

/// A picture of a terminal. It holds no control characters.
struct Screen {
  std::vector<std::vector<Glyph>> rows;  ///< without blanks at their ends, or blank rows at the end
  int cursor_row = 0;
  std::int64_t scrolled = 0;  ///< how many rows have left by the top

  int height() const { return static_cast<int>(rows.size()); }

  /// Blank off the rows.
  const Glyph& at(Cell place) const;

  /// The rows as text, without spaces at their ends.
  std::vector<std::string> lines() const;

  /// The same for people: spaces that differ by colour alone are shown as shades and letters,
  /// and a run of empty rows as one.
  std::vector<std::string> sketch() const;

  bool operator==(const Screen&) const = default;
};

/// Lines that are safe to print, with no colours.
Screen screen_of_lines(const std::vector<std::string>& lines);

/// How wide the author of a game took its characters to be.
enum class GlyphWidths : std::uint8_t {
  AsDrawn,
  AllWide,      ///< all but ASCII take two columns, as on East Asian consoles
  SymbolsWide,  ///< likewise, but for lines and blocks
  AllNarrow,
};

/// The screen with its rows laid out again at those widths.
Screen with_widths(Screen screen, GlyphWidths widths);

/// Whether `after` is `before` with text added below, as in a game that never clears the screen.
/// If so, the first row of `after` that is new.
std::optional<int> first_added_row(const Screen& before, const Screen& after);

}  // namespace sokoscope::screen

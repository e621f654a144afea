#include "core/screen/screen.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/text/strings.h"

namespace sokoscope::screen {
namespace {

constexpr Glyph kBlankGlyph;

bool is_line_or_block(char32_t code) { return code >= U'─' && code <= U'▟'; }

bool is_wide_at(char32_t code, GlyphWidths widths) {
  return code >= 0x80 && widths != GlyphWidths::AllNarrow &&
         (widths == GlyphWidths::AllWide || !is_line_or_block(code));
}

}  // namespace

void append_text(std::string& text, const Glyph& glyph) {
  if (glyph.code == Glyph::kTail) return;
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<std::int32_t>(glyph.code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

const Glyph& Screen::at(Cell place) const {
  if (static_cast<std::size_t>(place.row) >= rows.size()) return kBlankGlyph;
  const std::vector<Glyph>& row = rows[place.row];
  return static_cast<std::size_t>(place.column) < row.size() ? row[place.column] : kBlankGlyph;
}

std::vector<std::string> Screen::lines() const {
  std::vector<std::string> lines;
  for (const std::vector<Glyph>& row : rows) {
    std::string& line = lines.emplace_back();
    for (const Glyph& glyph : row) append_text(line, glyph);
    line.resize(trimmed_end(line).size());
  }
  return lines;
}

std::vector<std::string> Screen::sketch() const {
  constexpr std::u32string_view kShades = U"█▒░▓abcdefgh";

  std::vector<Glyph> shaded;
  Screen sketch = *this;
  for (std::vector<Glyph>& row : sketch.rows) {
    for (Glyph& glyph : row) {
      if (glyph.code != ' ' || glyph.is_blank()) continue;
      const std::size_t index = std::ranges::find(shaded, glyph) - shaded.begin();
      if (index == shaded.size() && index + 1 < kShades.size()) shaded.push_back(glyph);
      glyph.code = kShades[index];
    }
  }
  std::vector<std::string> lines = sketch.lines();
  const auto is_filler = [](const std::string& one, const std::string& next) {
    return one == next && one.size() <= 1;
  };
  lines.erase(std::unique(lines.begin(), lines.end(), is_filler), lines.end());
  return lines;
}

Screen screen_of_lines(const std::vector<std::string>& lines) {
  Screen screen;
  for (const std::string& line : lines) {
    std::vector<Glyph>& row = screen.rows.emplace_back();
    const auto* next = reinterpret_cast<const utf8proc_uint8_t*>(line.c_str());
    for (utf8proc_int32_t code = 0; next += utf8proc_iterate(next, -1, &code), code > 0;) {
      row.push_back({static_cast<char32_t>(code)});
      if (utf8proc_charwidth(code) == 2) row.push_back({Glyph::kTail});
    }
  }
  return screen;
}

Screen with_widths(Screen screen, GlyphWidths widths) {
  if (widths == GlyphWidths::AsDrawn) return screen;
  for (std::vector<Glyph>& row : screen.rows) {
    std::vector<Glyph> laid_out;
    for (Glyph glyph : row) {
      if (glyph.code == Glyph::kTail) continue;
      laid_out.push_back(glyph);
      if (!is_wide_at(glyph.code, widths)) continue;
      glyph.code = Glyph::kTail;
      laid_out.push_back(glyph);
    }
    row = std::move(laid_out);
  }
  return screen;
}

std::optional<int> first_added_row(const Screen& before, const Screen& after) {
  const std::int64_t scrolled = after.scrolled - before.scrolled;
  if (before.height() > before.cursor_row + 1 || scrolled < 0 ||
      after.cursor_row + scrolled <= before.cursor_row) {
    return std::nullopt;
  }
  const int first = static_cast<int>(std::max<std::int64_t>(before.cursor_row - scrolled, 0));
  static const std::vector<Glyph> blank_row;
  for (int row = 0; row < first; ++row) {
    const auto& was = row + scrolled < before.height() ? before.rows[row + scrolled] : blank_row;
    if (was != (row < after.height() ? after.rows[row] : blank_row)) return std::nullopt;
  }
  return first;
}

}  // namespace sokoscope::screen

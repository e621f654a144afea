#include "tools/workbench/ui/debug/terminal_view.h"

#include <array>
#include <utility>

namespace sokoscope {
namespace {

constexpr Colour kTerminalPaper = Colour::rgb(0x0d0f13);
constexpr Colour kTerminalInk = Colour::rgb(0xd0d5dd);

/// The 16 named colours, a cube of 6 levels a side, and 24 greys, as xterm numbers them.
Colour colour_on_screen(screen::ScreenColour colour, Colour usual) {
  constexpr std::array<std::uint32_t, 16> kNamed{
      0x16181d, 0xd9534f, 0x4cb865, 0xd9a93c, 0x4d86e0, 0xb866d1, 0x3bb3bf, 0xc4c9d1,
      0x6a7280, 0xff7a75, 0x74e08c, 0xffd466, 0x7fb0ff, 0xdc92f2, 0x6adbe6, 0xffffff};
  if (colour == 0) return usual;
  if (colour >= screen::kRgbColour) return Colour::rgb(colour - screen::kRgbColour);
  const std::uint32_t index = colour - screen::kIndexedColour;
  if (index < kNamed.size()) return Colour::rgb(kNamed[index]);
  if (index >= 232) return Colour::rgb((8 + 10 * (index - 232)) * 0x010101);
  const auto level = [&](std::uint32_t place) {
    const std::uint32_t step = (index - 16) / place % 6;
    return step == 0 ? 0 : 55 + 40 * step;
  };
  return Colour::rgb(level(36) << 16 | level(6) << 8 | level(1));
}

bool looks_alike(const screen::Glyph& one, const screen::Glyph& other) {
  return one.ink == other.ink && one.paper == other.paper && one.effects == other.effects;
}

/// Where the run of glyphs from `first` on ends. Only ASCII is sure to be one column in our font.
std::size_t end_of_run(const std::vector<screen::Glyph>& row, std::size_t first) {
  const auto is_plain = [](const screen::Glyph& glyph) {
    return glyph.code >= ' ' && glyph.code < 0x80;
  };
  std::size_t end = first + 1;
  while (end < row.size() &&
         (row[end].code == screen::Glyph::kTail ||
          (is_plain(row[first]) && is_plain(row[end]) && looks_alike(row[first], row[end])))) {
    ++end;
  }
  return end;
}

}  // namespace

void draw_terminal(const Painter& painter, Rect rect, const screen::Screen& screen) {
  constexpr int kSample = 100;
  painter.fill(rect, kTerminalPaper, painter.px(6));
  rect = rect.inset(painter.px(10), painter.px(8));
  const Clip clip(rect);
  const float width = painter.width_of(std::string(kSample, '#'), Font::MonoSmall) / kSample;
  const float height = painter.fonts.size(Font::MonoSmall);
  const int first_row = std::max(0, screen.height() - static_cast<int>(rect.height() / height));
  for (int index = first_row; index < screen.height(); ++index) {
    const std::vector<screen::Glyph>& row = screen.rows[index];
    const float top = rect.top + (index - first_row) * height;
    for (std::size_t first = 0, end = 0; first < row.size(); first = end) {
      end = end_of_run(row, first);
      Colour ink = colour_on_screen(row[first].ink, kTerminalInk);
      Colour paper = colour_on_screen(row[first].paper, kTerminalPaper);
      if ((row[first].effects & screen::Glyph::kReverse) != 0) std::swap(ink, paper);
      Rect place{std::round(rect.left + first * width), top, std::round(rect.left + end * width),
                 top + height};
      painter.fill(place, paper);
      std::string text;
      for (std::size_t at = first; at < end; ++at) screen::append_text(text, row[at]);
      place.right += 3 * height;  // a glyph of another font may be wider than its columns
      painter.text(place, text, ink, Font::MonoSmall);
    }
  }
}

}  // namespace sokoscope

#include "tools/workbench/ui/kit/spare_glyph_space.h"

#include <algorithm>
#include <cmath>

#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {

#ifdef SOKOSCOPE_IMGUI_STATIC_ATLAS

void SpareGlyphSpace::reserve(ImFontAtlas& atlas, int area) {
  constexpr int kMostRows = 2'048;
  constexpr int kPadding = 2;
  atlas.TexDesiredWidth = area > 1'024 * 1'024 ? 4'096 : 1'024;
  const int width = atlas.TexDesiredWidth - kPadding;
  *this = {};
  rectangle_ = atlas.AddCustomRectRegular(width, std::min(area / width, kMostRows));
}

bool SpareGlyphSpace::copy_glyphs(ImFontAtlas& extra, ImFontAtlas& atlas, Graphics& graphics) {
  if (!imgui::build_atlas(extra)) return false;
  const ImFontAtlasCustomRect space = *atlas.GetCustomRectByIndex(rectangle_);
  if (!space.IsPacked()) return false;
  unsigned char* from = nullptr;
  unsigned char* to = nullptr;
  extra.GetTexDataAsRGBA32(&from, nullptr, nullptr);
  atlas.GetTexDataAsRGBA32(&to, nullptr, nullptr);
  const auto pixel = [](unsigned char* pixels, const ImFontAtlas& of, int x, int y) {
    return pixels + std::ptrdiff_t{4} * (std::ptrdiff_t{y} * of.TexWidth + x);
  };
  const int first_row = row_top_;
  for (int index = 0; index < extra.Fonts.Size; ++index) {
    ImFont& font = *atlas.Fonts[index];
    // ImGui keeps its glyph for a tab last, and adds it again with the table.
    if (font.Glyphs.back().Codepoint == '\t') font.Glyphs.pop_back();
    for (const ImFontGlyph& glyph : extra.Fonts[index]->Glyphs) {
      if (glyph.Codepoint <= ' ' || font.FindGlyphNoFallback(glyph.Codepoint) != nullptr) continue;
      const int left = std::lround(glyph.U0 * extra.TexWidth);
      const int top = std::lround(glyph.V0 * extra.TexHeight);
      const int width = std::lround(glyph.U1 * extra.TexWidth) - left;
      const int height = std::lround(glyph.V1 * extra.TexHeight) - top;
      if (next_x_ + width > space.Width) {
        next_x_ = 0;
        row_top_ = row_bottom_ + 1;
      }
      if (row_top_ + height > space.Height) return false;
      const int x = space.X + next_x_;
      const int y = space.Y + row_top_;
      for (int row = 0; row < height; ++row) {
        std::copy_n(pixel(from, extra, left, top + row), 4 * width, pixel(to, atlas, x, y + row));
      }
      const ImVec2 scale = atlas.TexUvScale;
      font.AddGlyph(nullptr, glyph.Codepoint, glyph.X0, glyph.Y0, glyph.X1, glyph.Y1, x * scale.x,
                    y * scale.y, (x + width) * scale.x, (y + height) * scale.y, glyph.AdvanceX);
      next_x_ += width + 1;
      row_bottom_ = std::max(row_bottom_, row_top_ + height);
    }
    font.BuildLookupTable();
  }
  graphics.font_atlas_rows_changed(space.Y + first_row, row_bottom_ - first_row);
  return true;
}

#else

void SpareGlyphSpace::reserve(ImFontAtlas& /*atlas*/, int /*area*/) { *this = {}; }

bool SpareGlyphSpace::copy_glyphs(ImFontAtlas& /*extra*/, ImFontAtlas& /*atlas*/,
                                  Graphics& /*graphics*/) {
  return false;
}

#endif

}  // namespace sokoscope

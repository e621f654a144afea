#include "tools/picture/lettering.h"

#include <ft2build.h>
#include <utf8proc.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <map>

#include "core/text/display.h"
#include "tools/host/fonts.h"

namespace sokoscope {
namespace {

Image ink_of(const FT_Bitmap& bitmap, Colour colour) {
  Image ink(bitmap.width, bitmap.rows);
  for (int y = 0; y < ink.height(); ++y) {
    for (int x = 0; x < ink.width(); ++x) {
      ink.at(x, y) = colour.faded(bitmap.buffer[y * bitmap.pitch + x] / 255.F);
    }
  }
  return ink;
}

}  // namespace

class Lettering::Fonts {
 public:
  Fonts() { FT_Init_FreeType(&library_); }
  Fonts(const Fonts&) = delete;
  ~Fonts() { FT_Done_FreeType(library_); }

  /// Null where no font has it. It lasts until the next call.
  FT_GlyphSlot glyph(char32_t character, int size, Typeface typeface = Typeface::Medium) {
    const std::optional<FontFile> file = find_installed_font(typeface, character);
    FT_Face face = file ? face_of(*file) : nullptr;
    const bool is_loaded =
        face != nullptr && FT_Set_Pixel_Sizes(face, 0, size) == 0 &&
        FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) ==
            0;
    return is_loaded ? face->glyph : nullptr;
  }

 private:
  FT_Face face_of(const FontFile& file) {
    const auto [entry, is_new] = faces_.try_emplace({file.path, file.index}, nullptr);
    if (is_new) FT_New_Face(library_, file.path.c_str(), file.index, &entry->second);
    return entry->second;
  }

  FT_Library library_ = nullptr;
  std::map<std::pair<std::string, int>, FT_Face> faces_;
};

Lettering::Lettering() : fonts_(std::make_unique<Fonts>()) {}

Lettering::~Lettering() = default;

Image Lettering::capital(char character, int size, Colour colour) {
  FT_GlyphSlot glyph = fonts_->glyph(character, size, Typeface::Bold);
  return glyph != nullptr ? ink_of(glyph->bitmap, colour) : Image();
}

Image Lettering::line(std::string_view text, int size, int most_width, Colour colour) {
  constexpr char32_t kEllipsis = 0x2026;
  Image image(most_width + 2 * size, size * 3 / 2);
  int pen = 0;
  const auto put = [&](char32_t character) {
    FT_GlyphSlot glyph = fonts_->glyph(character, size);
    if (glyph == nullptr) glyph = fonts_->glyph('?', size);
    if (glyph == nullptr) return;
    image.draw(ink_of(glyph->bitmap, colour), pen + glyph->bitmap_left,
               size * 11 / 10 - glyph->bitmap_top);
    pen += glyph->advance.x / 64;
  };
  const std::string shown = printable(text);
  int cut = 0;  // the last place that leaves room for an ellipsis
  for (std::size_t at = 0; at < shown.size() && pen <= most_width;) {
    if (pen + size <= most_width) cut = pen;
    utf8proc_int32_t character = 0;
    at += utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(shown.data() + at), -1,
                           &character);
    put(character);
  }
  if (pen > most_width) {
    image = image.part(0, 0, cut, image.height()).part(0, 0, image.width(), image.height());
    pen = cut;
    put(kEllipsis);
  }
  return image.part(0, 0, std::min(pen + 1, most_width), image.height());
}

}  // namespace sokoscope

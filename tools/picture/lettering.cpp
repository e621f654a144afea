#include "tools/picture/lettering.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <map>

#include "core/text/display.h"

namespace sokoscope {

class Lettering::Fonts {
 public:
  Fonts() : config_(FcInitLoadConfigAndFonts()) {
    if (config_ == nullptr || FT_Init_FreeType(&library_) != 0) return;
    FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("Inter,sans-serif:medium"));
    FcConfigSubstitute(config_, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultMatch;
    candidates_ = FcFontSort(config_, wanted, FcTrue, nullptr, &result);
    FcPatternDestroy(wanted);
  }
  Fonts(const Fonts&) = delete;
  ~Fonts() {
    if (library_ != nullptr) FT_Done_FreeType(library_);
    if (candidates_ != nullptr) FcFontSetDestroy(candidates_);
    if (config_ != nullptr) FcConfigDestroy(config_);
  }

  /// Null where no font has it. It lasts until the next call.
  FT_GlyphSlot glyph(FcChar32 character, int size) {
    for (int i = 0; candidates_ != nullptr && i < candidates_->nfont; ++i) {
      FcCharSet* characters = nullptr;
      FcPatternGetCharSet(candidates_->fonts[i], FC_CHARSET, 0, &characters);
      if (characters == nullptr || !FcCharSetHasChar(characters, character)) continue;
      FT_Face face = face_of(i);
      if (face != nullptr && FT_Set_Pixel_Sizes(face, 0, size) == 0 &&
          FT_Load_Char(face, character,
                       FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) == 0) {
        return face->glyph;
      }
    }
    return nullptr;
  }

 private:
  FT_Face face_of(int candidate) {
    const auto [entry, is_new] = faces_.try_emplace(candidate, nullptr);
    FcChar8* file = nullptr;
    int index = 0;
    if (is_new &&
        FcPatternGetString(candidates_->fonts[candidate], FC_FILE, 0, &file) == FcResultMatch) {
      FcPatternGetInteger(candidates_->fonts[candidate], FC_INDEX, 0, &index);
      FT_New_Face(library_, reinterpret_cast<const char*>(file), index, &entry->second);
    }
    return entry->second;
  }

  FcConfig* config_;
  FT_Library library_ = nullptr;
  FcFontSet* candidates_ = nullptr;
  std::map<int, FT_Face> faces_;
};

Lettering::Lettering() : fonts_(std::make_unique<Fonts>()) {}

Lettering::~Lettering() = default;

Image Lettering::line(std::string_view text, int size, int most_width, Colour colour) {
  constexpr FcChar32 kEllipsis = 0x2026;
  Image image(most_width + 2 * size, size * 3 / 2);
  int pen = 0;
  const auto put = [&](FcChar32 character) {
    FT_GlyphSlot glyph = fonts_->glyph(character, size);
    if (glyph == nullptr) glyph = fonts_->glyph('?', size);
    if (glyph == nullptr) return;
    const FT_Bitmap& bitmap = glyph->bitmap;
    Image ink(bitmap.width, bitmap.rows);
    for (int y = 0; y < ink.height(); ++y) {
      for (int x = 0; x < ink.width(); ++x) {
        ink.at(x, y) = colour.faded(bitmap.buffer[y * bitmap.pitch + x] / 255.F);
      }
    }
    image.draw(ink, pen + glyph->bitmap_left, size * 11 / 10 - glyph->bitmap_top);
    pen += glyph->advance.x / 64;
  };
  const std::string shown = printable(text);
  int cut = 0;  // the last place that leaves room for an ellipsis
  for (std::size_t at = 0; at < shown.size() && pen <= most_width;) {
    if (pen + size <= most_width) cut = pen;
    FcChar32 character = 0;
    at += std::max(1, FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(shown.data() + at), &character,
                                   static_cast<int>(shown.size() - at)));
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

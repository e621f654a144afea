#include "tools/host/fonts.h"

#include <fontconfig/fontconfig.h>

#include <array>
#include <memory>

namespace sokoscope {
namespace {

using FontList = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontList fonts_nearest_to(FcConfig* config, const char* description) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(description)), FcPatternDestroy);
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result = FcResultMatch;
  return {FcFontSort(config, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

}  // namespace

std::optional<FontFile> find_installed_font(Typeface typeface, char32_t character) {
  static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(
      FcInitLoadConfigAndFonts(), FcConfigDestroy);
  static const std::array<FontList, 4> lists{
      fonts_nearest_to(config.get(), "Inter,sans\\-serif:regular"),
      fonts_nearest_to(config.get(), "Inter,sans\\-serif:semibold"),
      fonts_nearest_to(config.get(), "JetBrains Mono,monospace:regular"),
      fonts_nearest_to(config.get(), "Inter,sans\\-serif:medium")};
  const FcFontSet* const fonts = lists[static_cast<int>(typeface)].get();
  for (int i = 0; fonts != nullptr && i < fonts->nfont; ++i) {
    const FcPattern* const font = fonts->fonts[i];
    FcCharSet* characters = nullptr;
    FcChar8* path = nullptr;
    FcChar8* format = nullptr;
    FcBool is_coloured = FcFalse;
    int index = 0;
    FcPatternGetBool(font, FC_COLOR, 0, &is_coloured);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetString(font, FC_FONTFORMAT, 0, &format) != FcResultMatch) {
      continue;
    }
    // ImGui reads plain TrueType and OpenType; the high bits name an instance of a variable font.
    const std::string_view kind = reinterpret_cast<const char*>(format);
    const bool is_readable =
        (kind == "TrueType" || kind == "CFF") && is_coloured == FcFalse && index < 0x10000;
    if (is_readable && FcCharSetHasChar(characters, character) != FcFalse) {
      return FontFile{reinterpret_cast<const char*>(path), index};
    }
  }
  return std::nullopt;
}

}  // namespace sokoscope

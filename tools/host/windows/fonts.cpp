#include "tools/host/fonts.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <array>
#include <map>
#include <mutex>

#include "tools/host/folders.h"
#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

struct FontChoice {
  const char* bundled;
  const char* of_windows;
};

/// By Typeface.
constexpr std::array<FontChoice, 4> kFirstChoices{{{"Inter-Regular.otf", "segoeui.ttf"},
                                                   {"Inter-SemiBold.otf", "seguisb.ttf"},
                                                   {"JetBrainsMono-Regular.ttf", "consola.ttf"},
                                                   {"Inter-Medium.otf", "segoeui.ttf"}}};

/// Chinese, Japanese, Korean, Indic, Thai, symbols and rare Chinese characters.
constexpr std::array kFallbacksOfWindows{"segoeui.ttf",  "msyh.ttc",    "YuGothR.ttc",
                                         "malgun.ttf",   "Nirmala.ttf", "LeelawUI.ttf",
                                         "seguisym.ttf", "simsunb.ttf"};

/// Each is opened when it is first asked about.
class FontCoverage {
 public:
  FontCoverage() { FT_Init_FreeType(&library_); }
  FontCoverage(const FontCoverage&) = delete;
  FontCoverage& operator=(const FontCoverage&) = delete;
  ~FontCoverage() { FT_Done_FreeType(library_); }

  bool has(const std::string& file, char32_t character) {
    const std::lock_guard lock(guard_);
    const auto [face, is_new] = faces_.try_emplace(file, nullptr);
    if (is_new) FT_New_Face(library_, file.c_str(), 0, &face->second);
    return face->second != nullptr && FT_Get_Char_Index(face->second, character) != 0;
  }

 private:
  std::mutex guard_;
  FT_Library library_ = nullptr;
  std::map<std::string, FT_Face> faces_;
};

std::vector<std::string> fonts_to_try(Typeface typeface) {
  const std::filesystem::path bundled = program_folder() / "fonts";
  const std::filesystem::path of_windows = text_from(GetWindowsDirectoryW) + L"\\Fonts";
  const FontChoice& first = kFirstChoices[static_cast<int>(typeface)];
  std::vector<std::string> files{(bundled / first.bundled).string(),
                                 (of_windows / first.of_windows).string(),
                                 (bundled / kFirstChoices[0].bundled).string()};
  for (const char* name : kFallbacksOfWindows) files.push_back((of_windows / name).string());
  files.push_back((bundled / "wqy-microhei.ttc").string());
  return files;
}

}  // namespace

std::optional<FontFile> find_installed_font(Typeface typeface, char32_t character) {
  static const std::array lists{fonts_to_try(Typeface::Text), fonts_to_try(Typeface::Bold),
                                fonts_to_try(Typeface::Mono), fonts_to_try(Typeface::Medium)};
  static FontCoverage coverage;
  for (const std::string& file : lists[static_cast<int>(typeface)]) {
    if (coverage.has(file, character)) return FontFile{file};
  }
  return std::nullopt;
}

}  // namespace sokoscope

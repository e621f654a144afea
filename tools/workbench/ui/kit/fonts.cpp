#include "tools/workbench/ui/kit/fonts.h"

#include <algorithm>
#include <cmath>

#include "tools/app/text/files.h"
#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

struct FontStyle {
  Typeface typeface;
  float line_height;
};

/// In the order of Font.
constexpr std::array<FontStyle, 6> kFontStyles{{{Typeface::Text, 17},
                                                {Typeface::Text, 15},
                                                {Typeface::Bold, 17},
                                                {Typeface::Bold, 23},
                                                {Typeface::Mono, 18},
                                                {Typeface::Mono, 16}}};
constexpr std::array kTypefaces{Typeface::Text, Typeface::Bold, Typeface::Mono};
constexpr char32_t kLastLatin = 0xff;

/// The signs that our own labels use, so that the first frame has them.
constexpr std::string_view kOwnSigns = "…→←↑↓•–“”";

}  // namespace

void Fonts::need(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* next = text.data(); next < end;) {
    unsigned character = static_cast<unsigned char>(*next);
    next += character < 0x80 ? 1 : std::max(1, ImTextCharFromUtf8(&character, next, end));
    if (character <= kLastLatin || !characters_.insert(character).second) continue;
    unshared_.push_back(character);
    is_stale_ = true;
  }
}

void Fonts::share_out(Typeface typeface, char32_t character) {
  std::vector<Share>& shares = shares_[typeface];
  const std::optional<FontFile> file = graphics_.find_font(typeface, character);
  if (!file) return;
  if (!file_bytes_.contains(file->path)) {
    Result<std::string> bytes = read_bytes(file->path);
    if (!bytes) return;
    file_bytes_[file->path] = std::move(*bytes);
  }
  auto share = std::ranges::find(shares, *file, &Share::file);
  if (share == shares.end()) share = shares.insert(share, {*file, {0}});
  const bool is_latin = character <= kLastLatin;
  share->ranges.insert(share->ranges.begin(),
                       {static_cast<ImWchar>(is_latin ? ' ' : character),
                        static_cast<ImWchar>(std::max(character, kLastLatin))});
}

void Fonts::add_faces(bool use_installed) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (int index = 0; index < kCount; ++index) {
    ImFontConfig config;
    config.SizePixels = sizes_[index] = std::round(kFontStyles[index].line_height * scale_);
    const std::vector<Share>& shares = shares_[kFontStyles[index].typeface];
    if (!use_installed || shares.empty()) {
      config.SizePixels = sizes_[index] = 13 * std::max(1.F, std::round(scale_));
      faces_[index] = atlas.AddFontDefault(&config);
      continue;
    }
    config.FontDataOwnedByAtlas = false;
    for (const Share& share : shares) {
      std::string& bytes = file_bytes_[share.file.path];
      config.FontNo = share.file.index;
      faces_[index] = atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()),
                                                 sizes_[index], &config, share.ranges.data());
      config.MergeMode = true;
    }
  }
}

void Fonts::update(float scale) {
  if (!is_stale_ && scale == scale_) return;
  if (scale_ == 0) {
    unshared_.insert(unshared_.begin(), U'a');
    need(kOwnSigns);
  }
  scale_ = scale;
  for (const char32_t character : std::exchange(unshared_, {})) {
    for (const Typeface typeface : kTypefaces) share_out(typeface, character);
  }
  add_faces(true);
  if (!imgui::build_atlas()) {
    add_faces(false);
    imgui::build_atlas();
  }
  graphics_.font_atlas_changed();
  is_stale_ = false;
}

}  // namespace sokoscope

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
constexpr std::string_view kOwnSigns = "…→←↑↓•–“”\ufffd";

}  // namespace

void Fonts::need(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* next = text.data(); next < end;) {
    unsigned character = static_cast<unsigned char>(*next);
    next += character < 0x80 ? 1 : std::max(1, ImTextCharFromUtf8(&character, next, end));
    if (character <= kLastLatin || is_stand_in(character)) continue;
    if (!characters_.insert(character).second) continue;
    new_characters_.push_back(character);
    is_stale_ = true;
  }
}

bool Fonts::add_source(Sources& sources, Typeface typeface, char32_t character) {
  const std::optional<FontFile> file = graphics_.find_font(typeface, character);
  if (!file) return false;
  if (!file_bytes_.contains(file->path)) {
    Result<std::string> bytes = read_bytes(file->path);
    if (!bytes) return false;
    file_bytes_[file->path] = std::move(*bytes);
  }
  std::vector<Source>& own = sources[typeface];
  auto source = std::ranges::find(own, *file, &Source::file);
  const bool is_new = source == own.end();
  if (is_new) source = own.insert(source, {*file, {0}});
  // A 0 ends the ranges. Any Latin letter stands for all of Latin-1.
  const char32_t first = character > ' ' && character <= kLastLatin ? ' ' : character;
  const char32_t last = first == character ? character : kLastLatin;
  source->ranges.insert(source->ranges.end() - 1,
                        {static_cast<ImWchar>(first), static_cast<ImWchar>(last)});
  return is_new;
}

void Fonts::add_faces(ImFontAtlas& atlas, const Sources& sources) {
  for (int index = 0; index < kCount; ++index) {
    ImFontConfig config;
    config.SizePixels = sizes_[index] = std::round(kFontStyles[index].line_height * scale_);
    const auto own = sources.find(kFontStyles[index].typeface);
    if (own == sources.end()) {
      config.SizePixels = sizes_[index] = 13 * std::max(1.F, std::round(scale_));
      atlas.AddFontDefault(&config);
      continue;
    }
    config.FontDataOwnedByAtlas = false;
    for (const Source& source : own->second) {
      std::string& bytes = file_bytes_[source.file.path];
      config.FontNo = source.file.index;
      atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), sizes_[index],
                                 &config, source.ranges.data());
      config.MergeMode = true;
    }
  }
}

bool Fonts::add_glyphs(const std::vector<char32_t>& characters) {
  Sources sources;
  for (const Typeface typeface : kTypefaces) {
    add_source(sources, typeface, U' ');  // the first file sets the baseline
    for (const char32_t character : characters) add_source(sources, typeface, character);
  }
  ImFontAtlas extra;
  add_faces(extra, sources);
  return spare_space_.copy_glyphs(extra, *ImGui::GetIO().Fonts, graphics_);
}

void Fonts::rebuild() {
  // Room for as many characters again, so that the rebuilds get ever rarer.
  constexpr int kPixelsOfACharacter = 2'000;
  const auto spare = static_cast<float>(std::max<std::size_t>(characters_.size(), 250));
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const auto build_from = [&](const Sources& sources) {
    atlas.Clear();
    add_faces(atlas, sources);
    spare_space_.reserve(atlas, static_cast<int>(spare * kPixelsOfACharacter * scale_ * scale_));
    return imgui::build_atlas(atlas);
  };
  if (!build_from(sources_)) {
    has_unreadable_font_ = true;
    build_from({});
  }
  std::copy_n(atlas.Fonts.begin(), kCount, faces_.begin());
  graphics_.font_atlas_changed();
}

void Fonts::update(float scale) {
  if (!is_stale_ && scale == scale_) return;
  if (scale_ == 0) {
    new_characters_.insert(new_characters_.begin(), U'a');
    need(kOwnSigns);
  }
  const bool is_rescaled = std::exchange(scale_, scale) != scale;
  const std::vector<char32_t> characters = std::exchange(new_characters_, {});
  bool has_new_file = false;
  for (const char32_t character : characters) {
    for (const Typeface typeface : kTypefaces) {
      has_new_file = add_source(sources_, typeface, character) || has_new_file;
    }
  }
  is_stale_ = false;
  if (is_rescaled) return rebuild();
  if (has_unreadable_font_) return;
  if (imgui::kLoadsGlyphsAsNeeded ? has_new_file : !add_glyphs(characters)) rebuild();
}

}  // namespace sokoscope

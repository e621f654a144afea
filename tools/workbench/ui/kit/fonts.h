#pragma once

#include <array>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "tools/workbench/ui/kit/graphics.h"
#include "tools/workbench/ui/kit/spare_glyph_space.h"

namespace sokoscope {

enum class Font : std::uint8_t { Text, Small, Bold, Heading, Mono, MonoSmall };

/// The font atlas. It holds Latin-1 and whatever else has been shown so far, each character from
/// the first installed font that has it. With no fonts at all, ImGui's own stands in.
class Fonts {
 public:
  explicit Fonts(Graphics& graphics) : graphics_(graphics) {}

  /// Notes the characters of a text that is being shown; new ones appear after the next `update`.
  void need(std::string_view text);
  bool is_stale() const { return is_stale_; }

  /// Adds the new characters to the atlas, or builds it for a new scale. Call it between frames.
  void update(float scale);

  ImFont* face(Font font) const { return faces_[static_cast<int>(font)]; }
  float size(Font font) const { return sizes_[static_cast<int>(font)]; }

 private:
  static constexpr int kCount = static_cast<int>(Font::MonoSmall) + 1;

  /// The characters that one file gives to a typeface, as ImGui's ranges.
  struct Source {
    FontFile file;
    std::vector<ImWchar> ranges;
  };
  using Sources = std::map<Typeface, std::vector<Source>>;

  /// Returns whether the character needs a file that `sources` did not have.
  bool add_source(Sources& sources, Typeface typeface, char32_t character);
  void add_faces(ImFontAtlas& atlas, const Sources& sources);
  bool add_glyphs(const std::vector<char32_t>& characters);
  void rebuild();

  Graphics& graphics_;
  float scale_ = 0;
  bool is_stale_ = true;
  bool has_unreadable_font_ = false;  ///< so ImGui's own stands in for all
  std::set<char32_t> characters_;
  std::vector<char32_t> new_characters_;
  Sources sources_;
  SpareGlyphSpace spare_space_;
  std::map<std::string, std::string> file_bytes_;
  std::array<ImFont*, kCount> faces_{};
  std::array<float, kCount> sizes_{};
};

}  // namespace sokoscope

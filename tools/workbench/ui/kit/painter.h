#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/workbench/ui/kit/fonts.h"
#include "tools/workbench/ui/kit/rect.h"
#include "tools/workbench/ui/kit/theme.h"

namespace sokoscope {

enum class Align : std::uint8_t { Left, Centre, Right };

/// A text or named control as it was drawn. Tests read the window, and aim the pointer, by these.
struct Landmark {
  std::string text;
  Rect rect;
  bool is_cut = false;  ///< the text did not fit
};

/// Draws into the current ImGui window. All text goes through here as plain characters, so none of
/// it can become a format string or an ImGui ID.
class Painter {
 public:
  Painter(const Theme& colours, Fonts& faces, float scale, std::vector<Landmark>* landmarks)
      : theme(colours), fonts(faces), scale_(scale), landmarks_(landmarks) {}

  const Theme& theme;
  Fonts& fonts;

  /// A length of the design in whole pixels of this screen.
  float px(float length) const { return std::round(length * scale_); }

  void fill(Rect rect, Colour colour, float rounding = 0) const;
  void outline(Rect rect, Colour colour, float rounding, float thickness) const;
  void line(ImVec2 from, ImVec2 to, Colour colour, float thickness) const;
  void disc(ImVec2 centre, float radius, Colour colour) const;
  void ring(ImVec2 centre, float radius, Colour colour, float thickness) const;
  void triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) const;
  void image(const Texture& texture, Rect rect, Rect part = {0, 0, 1, 1}) const;

  float width_of(std::string_view text, Font font = Font::Text) const;

  /// One line, centred in the height of `rect`. What does not fit ends in an ellipsis, and is shown
  /// whole while the pointer rests on it. Returns the width drawn.
  float text(Rect rect, std::string_view text, Colour colour, Font font = Font::Text,
             Align align = Align::Left) const;

  /// Text wrapped at spaces and line feeds, from the top of `rect`. Returns its height.
  float paragraph(Rect rect, std::string_view text, Colour colour, Font font = Font::Text,
                  Align align = Align::Left) const;
  float height_of_paragraph(std::string_view text, float width, Font font = Font::Text) const;

  void tooltip(std::string_view text) const;
  void landmark(std::string_view name, Rect rect) const;

  /// The pointer is in `rect`, and nothing covers or clips it there.
  static bool is_pointed_at(Rect rect);

 private:
  std::vector<std::string> wrapped(std::string_view text, float width, Font font) const;
  std::size_t fitting_bytes(std::string_view text, float width, Font font) const;
  float line_height(Font font) const { return fonts.size(font) + px(3); }

  float scale_;
  std::vector<Landmark>* landmarks_;
};

/// Drawing and clicks stay inside a rectangle while this lives.
class Clip {
 public:
  explicit Clip(Rect rect) { ImGui::PushClipRect(rect.min(), rect.max(), true); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;
  ~Clip() { ImGui::PopClipRect(); }
};

}  // namespace sokoscope

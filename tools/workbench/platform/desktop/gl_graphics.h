#pragma once

#include <vector>

#include "tools/workbench/ui/kit/graphics.h"

namespace sokoscope {

/// Draws with OpenGL 3.2, and finds fonts with Fontconfig. It needs a current GL context.
class GlGraphics final : public Graphics {
 public:
  /// The renderer lives inside ImGui's context, so it starts after that and stops before it.
  class Renderer {
   public:
    explicit Renderer(GlGraphics& graphics);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// The frame that ImGui has just built, into the window or into an image.
    void draw(int width, int height);
    Image capture(int width, int height);

   private:
    GlGraphics& graphics_;
  };

  std::uintptr_t upload(const Image& image) override;
  void release(std::uintptr_t texture) override {
    released_.push_back(static_cast<unsigned>(texture));
  }
  std::optional<FontFile> find_font(Typeface typeface, char32_t character) override;
  void font_atlas_changed() override;
  void font_atlas_rows_changed(int first, int count) override;

 private:
  std::vector<unsigned> released_;
};

}  // namespace sokoscope

#include "tools/workbench/platform/desktop/gl_graphics.h"

#include <glad/gl.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>

#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {

GlGraphics::Renderer::Renderer(GlGraphics& graphics) : graphics_(graphics) {
  ImGui_ImplOpenGL3_Init("#version 150");
  ImGui_ImplOpenGL3_NewFrame();
}

GlGraphics::Renderer::~Renderer() { ImGui_ImplOpenGL3_Shutdown(); }

void GlGraphics::Renderer::draw(int width, int height) {
  glViewport(0, 0, width, height);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glDeleteTextures(static_cast<GLsizei>(graphics_.released_.size()), graphics_.released_.data());
  graphics_.released_.clear();
}

Image GlGraphics::Renderer::capture(int width, int height) {
  GLuint framebuffer = 0;
  GLuint storage = 0;
  glGenFramebuffers(1, &framebuffer);
  glGenRenderbuffers(1, &storage);
  glBindRenderbuffer(GL_RENDERBUFFER, storage);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
  draw(width, height);
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    glReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
  }
  for (Colour& pixel : image.pixels()) pixel.alpha = 255;
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDeleteRenderbuffers(1, &storage);
  glDeleteFramebuffers(1, &framebuffer);
  return image;
}

std::uintptr_t GlGraphics::upload(const Image& image) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_RGBA,
               GL_UNSIGNED_BYTE, image.pixels().data());
  // Only a whole huge board is drawn much smaller than its picture.
  if (constexpr int kLarge = 400; std::max(image.width(), image.height()) > kLarge) {
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  }
  return texture;
}

std::optional<FontFile> GlGraphics::find_font(Typeface typeface, char32_t character) {
  return find_installed_font(typeface, character);
}

void GlGraphics::font_atlas_changed() {
#ifdef SOKOSCOPE_IMGUI_STATIC_ATLAS
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void GlGraphics::font_atlas_rows_changed([[maybe_unused]] int first, [[maybe_unused]] int count) {
#ifdef SOKOSCOPE_IMGUI_STATIC_ATLAS
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  glBindTexture(GL_TEXTURE_2D, reinterpret_cast<std::uintptr_t>(atlas.TexID));
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, atlas.TexWidth, count, GL_RGBA, GL_UNSIGNED_BYTE,
                  atlas.TexPixelsRGBA32 + std::ptrdiff_t{first} * atlas.TexWidth);
#endif
}

}  // namespace sokoscope

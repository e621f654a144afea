#pragma once

#include <imgui.h>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "tools/host/fonts.h"
#include "tools/picture/image.h"

namespace sokoscope {

/// What the panels need from the platform to draw.
class Graphics {
 public:
  virtual ~Graphics() = default;

  /// Returns a name other than 0. A released texture lasts until the frame has been drawn.
  virtual std::uintptr_t upload(const Image& image) = 0;
  virtual void release(std::uintptr_t texture) = 0;

  /// The best installed font of that kind that has `character`.
  virtual std::optional<FontFile> find_font(Typeface typeface, char32_t character) = 0;

  /// ImGui's font atlas has been built anew, or only some rows of its pixels have changed.
  virtual void font_atlas_changed() = 0;
  virtual void font_atlas_rows_changed(int /*first*/, int /*count*/) {}
};

/// An image on the graphics card, for as long as this value lives.
class Texture {
 public:
  Texture() = default;
  Texture(Graphics& graphics, const Image& image)
      : graphics_(&graphics), name_(graphics.upload(image)), size_(image.width(), image.height()) {}
  Texture(Texture&& other) noexcept { swap(other); }
  Texture& operator=(Texture&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Texture() {
    if (graphics_ != nullptr) graphics_->release(name_);
  }

  std::uintptr_t name() const { return name_; }
  ImVec2 size() const { return size_; }

 private:
  void swap(Texture& other) noexcept {
    std::swap(graphics_, other.graphics_);
    std::swap(name_, other.name_);
    std::swap(size_, other.size_);
  }

  Graphics* graphics_ = nullptr;
  std::uintptr_t name_ = 0;
  ImVec2 size_;
};

}  // namespace sokoscope

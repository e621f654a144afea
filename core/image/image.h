#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace sokoscope {

/// sRGB with straight alpha, laid out as GL and PNG want it.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  static constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
  }
  constexpr Colour faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
  }
  bool operator==(const Colour&) const = default;
};

/// `top` laid on `bottom`.
Colour over(Colour top, Colour bottom);

class Image {
 public:
  Image() = default;
  Image(int width, int height, Colour fill = {})
      : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, fill) {}

  /// From four bytes a pixel: blue, green, red and one that is not used.
  static Image from_bgrx(int width, int height, std::string_view bytes);

  int width() const { return width_; }
  int height() const { return height_; }
  Colour at(int x, int y) const { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
  Colour& at(int x, int y) { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
  std::span<const Colour> pixels() const { return pixels_; }
  std::span<Colour> pixels() { return pixels_; }

  /// Lays `top` on this image with its corner at x, y. What falls outside is cut off.
  void draw(const Image& top, int x, int y);

  /// The part must lie inside.
  Image part(int x, int y, int width, int height) const;

  bool operator==(const Image&) const = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Colour> pixels_;
};

/// What a game showed at one moment. Null where it showed nothing.
using Screenshot = std::shared_ptr<const Image>;

}  // namespace sokoscope

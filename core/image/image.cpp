#include "core/image/image.h"

#include <algorithm>

namespace sokoscope {

Colour over(Colour top, Colour bottom) {
  if (top.alpha == 255 || bottom.alpha == 0) return top;
  if (top.alpha == 0) return bottom;
  const int top_weight = top.alpha * 255;
  const int bottom_weight = bottom.alpha * (255 - top.alpha);
  const int weight = top_weight + bottom_weight;
  const auto mix = [&](int above, int below) {
    return static_cast<std::uint8_t>((above * top_weight + below * bottom_weight) / weight);
  };
  return {mix(top.red, bottom.red), mix(top.green, bottom.green), mix(top.blue, bottom.blue),
          static_cast<std::uint8_t>(weight / 255)};
}

Image Image::from_bgrx(int width, int height, std::string_view bytes) {
  Image image(width, height);
  const auto* from = reinterpret_cast<const std::uint8_t*>(bytes.data());
  for (Colour& pixel : image.pixels().first(std::min(image.pixels_.size(), bytes.size() / 4))) {
    pixel = {from[2], from[1], from[0], 255};
    from += 4;
  }
  return image;
}

void Image::draw(const Image& top, int x, int y) {
  for (int row = std::max(0, -y); row < std::min(top.height_, height_ - y); ++row) {
    for (int column = std::max(0, -x); column < std::min(top.width_, width_ - x); ++column) {
      Colour& pixel = at(x + column, y + row);
      pixel = over(top.at(column, row), pixel);
    }
  }
}

Image Image::part(int x, int y, int width, int height) const {
  Image cut(width, height);
  cut.draw(*this, -x, -y);
  return cut;
}

}  // namespace sokoscope

#pragma once

#include <algorithm>
#include <cmath>

#include "tools/picture/image.h"

/// Shapes in the unit square, each a function from a point to its distance from the outline,
/// negative inside. That distance is all that smooth edges need.
namespace sokoscope::shapes {

struct Point {
  float x = 0;
  float y = 0;
};

inline constexpr Point kCentre{0.5F, 0.5F};

inline auto disc(Point centre, float radius) {
  return [=](Point p) { return std::hypot(p.x - centre.x, p.y - centre.y) - radius; };
}

inline auto square(Point centre, float half_side, float rounding) {
  return [=](Point p) {
    const float x = std::abs(p.x - centre.x) - half_side + rounding;
    const float y = std::abs(p.y - centre.y) - half_side + rounding;
    return std::hypot(std::max(x, 0.F), std::max(y, 0.F)) + std::min(std::max(x, y), 0.F) -
           rounding;
  };
}

inline auto stroke(Point from, Point to, float thickness) {
  return [=](Point p) {
    const Point along{to.x - from.x, to.y - from.y};
    const Point rest{p.x - from.x, p.y - from.y};
    const float share = std::clamp(
        (rest.x * along.x + rest.y * along.y) / (along.x * along.x + along.y * along.y), 0.F, 1.F);
    return std::hypot(rest.x - along.x * share, rest.y - along.y * share) - thickness / 2;
  };
}

/// The corners go clockwise.
inline auto triangle(Point a, Point b, Point c) {
  return [=](Point p) {
    const auto beyond = [&](Point from, Point to) {
      return ((p.x - from.x) * (to.y - from.y) - (p.y - from.y) * (to.x - from.x)) /
             std::hypot(to.x - from.x, to.y - from.y);
    };
    return std::max({beyond(a, b), beyond(b, c), beyond(c, a)});
  };
}

template <typename Shape>
auto outline(Shape shape, float thickness) {
  return [=](Point p) { return std::abs(shape(p)) - thickness / 2; };
}

/// The unit square is stretched over `image`, which must be square.
template <typename Shape>
void fill(Image& image, Shape shape, Colour colour) {
  const float size = image.width();
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const float distance = shape(Point{(x + 0.5F) / size, (y + 0.5F) / size}) * size;
      if (distance >= 0.5F) continue;
      image.at(x, y) = over(colour.faded(std::min(0.5F - distance, 1.F)), image.at(x, y));
    }
  }
}

}  // namespace sokoscope::shapes

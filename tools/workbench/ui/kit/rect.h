#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace sokoscope {

/// Panels are laid out by cutting strips off a rectangle. A cut never takes more than is left.
struct Rect {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  static Rect at(ImVec2 corner, float width, float height) {
    return {corner.x, corner.y, corner.x + width, corner.y + height};
  }

  float width() const { return right - left; }
  float height() const { return bottom - top; }
  bool empty() const { return width() < 1 || height() < 1; }
  ImVec2 min() const { return {left, top}; }
  ImVec2 max() const { return {right, bottom}; }
  ImVec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  bool contains(ImVec2 point) const {
    return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
  }

  Rect inset(float x, float y) const { return {left + x, top + y, right - x, bottom - y}; }
  Rect inset(float both) const { return inset(both, both); }
  Rect moved(float x, float y) const { return {left + x, top + y, right + x, bottom + y}; }

  /// A rectangle of that size around the same centre, on whole pixels.
  Rect centred(float new_width, float new_height) const {
    return at({std::floor(centre().x - new_width / 2), std::floor(centre().y - new_height / 2)},
              new_width, new_height);
  }

  /// The largest of that shape in the middle, at no more than `most_scale` times that size.
  Rect fitted(ImVec2 size, float most_scale = 1) const {
    const float scale = std::min({most_scale, width() / size.x, height() / size.y});
    return centred(std::max(1.F, size.x * scale), std::max(1.F, size.y * scale));
  }

  Rect cut_left(float amount) {
    const Rect whole = *this;
    left = std::min(right, left + amount);
    return {whole.left, top, left, bottom};
  }
  Rect cut_right(float amount) {
    const Rect whole = *this;
    right = std::max(left, right - amount);
    return {right, top, whole.right, bottom};
  }
  Rect cut_top(float amount) {
    const Rect whole = *this;
    top = std::min(bottom, top + amount);
    return {left, whole.top, right, top};
  }
  Rect cut_bottom(float amount) {
    const Rect whole = *this;
    bottom = std::max(top, bottom - amount);
    return {left, bottom, right, whole.bottom};
  }
};

}  // namespace sokoscope

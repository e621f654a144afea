#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/image/image.h"

namespace sokoscope::pixels {

/// A rectangle of pixels, without its right and bottom edges.
struct PixelArea {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// The largest difference in red, green or blue.
inline int contrast(Colour a, Colour b) {
  return std::max(std::max(std::abs(a.red - b.red), std::abs(a.green - b.green)),
                  std::abs(a.blue - b.blue));
}

/// Two pixels with more contrast than this show different things.
inline constexpr int kPlainContrast = 20;

bool have_same_size(const Screenshot& a, const Screenshot& b);

/// The pictures have one size, and the area lies within them.
bool have_same_pixels(const Image& a, const Image& b, const PixelArea& area);

bool is_one_colour(const Image& image);

/// How often each small square of a picture has changed.
class ChangeMap {
 public:
  /// Starts anew where the pictures differ in size from earlier ones, or from each other.
  void add(const Screenshot& before, const Screenshot& after);
  void add(const PixelArea& area);

  /// Forgets what has changed only once, as a picture does that is still being loaded.
  void keep_repeated();

  bool has_changed(int x, int y) const;
  bool empty() const { return std::ranges::count(counts_, 0) == std::ssize(counts_); }

  /// The share of the picture in which the two differ, and nothing has changed before. It is 1 for
  /// pictures of different sizes.
  double new_share(const Screenshot& before, const Screenshot& after) const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<int> counts_;
};

/// More of a picture than one move changes, even in the smallest level.
inline constexpr double kNewSceneShare = 0.4;

}  // namespace sokoscope::pixels

#include "core/pixels/changes.h"

#include <cstring>

namespace sokoscope::pixels {
namespace {

constexpr int kSquareSide = 8;

int squares_in(int length) { return (length + kSquareSide - 1) / kSquareSide; }

const Colour* row_of(const Image& image, int y) { return &image.pixels()[y * image.width()]; }

std::vector<bool> changed_squares(const Image& before, const Image& after) {
  const int width = before.width();
  std::vector<bool> changed(squares_in(width) * squares_in(before.height()));
  for (int y = 0; y < before.height(); ++y) {
    const Colour* const one = row_of(before, y);
    const Colour* const other = row_of(after, y);
    if (std::memcmp(one, other, width * sizeof(Colour)) == 0) continue;
    for (int x = 0; x < width; ++x) {
      if (contrast(one[x], other[x]) > kPlainContrast)
        changed[y / kSquareSide * squares_in(width) + x / kSquareSide] = true;
    }
  }
  return changed;
}

}  // namespace

bool have_same_size(const Screenshot& a, const Screenshot& b) {
  return a && b && a->width() == b->width() && a->height() == b->height();
}

bool have_same_pixels(const Image& a, const Image& b, const PixelArea& area) {
  const std::size_t bytes = (area.right - area.left) * sizeof(Colour);
  for (int y = area.top; y < area.bottom && &a != &b; ++y) {
    if (std::memcmp(row_of(a, y) + area.left, row_of(b, y) + area.left, bytes) != 0) return false;
  }
  return true;
}

bool is_one_colour(const Image& image) {
  return std::ranges::adjacent_find(image.pixels(), std::not_equal_to()) == image.pixels().end();
}

void ChangeMap::add(const Screenshot& before, const Screenshot& after) {
  if (!have_same_size(before, after)) return counts_.clear();
  if (counts_.empty() || width_ != after->width() || height_ != after->height()) {
    width_ = after->width();
    height_ = after->height();
    counts_.assign(squares_in(width_) * squares_in(height_), 0);
  }
  if (before == after) return;
  const std::vector<bool> changed = changed_squares(*before, *after);
  for (std::size_t at = 0; at < changed.size(); ++at) counts_[at] += changed[at];
}

void ChangeMap::add(const PixelArea& area) {
  if (counts_.empty()) return;
  for (int y = area.top / kSquareSide; y < squares_in(std::min(area.bottom, height_)); ++y) {
    for (int x = area.left / kSquareSide; x < squares_in(std::min(area.right, width_)); ++x)
      ++counts_[y * squares_in(width_) + x];
  }
}

void ChangeMap::keep_repeated() { std::ranges::replace(counts_, 1, 0); }

bool ChangeMap::has_changed(int x, int y) const {
  return !counts_.empty() && x < width_ && y < height_ &&
         counts_[y / kSquareSide * squares_in(width_) + x / kSquareSide] > 0;
}

double ChangeMap::new_share(const Screenshot& before, const Screenshot& after) const {
  if (before == after) return 0;
  if (!have_same_size(before, after)) return 1;
  const std::vector<bool> changed = changed_squares(*before, *after);
  const bool is_known = !counts_.empty() && width_ == after->width() && height_ == after->height();
  double count = 0;
  for (std::size_t at = 0; at < changed.size(); ++at)
    count += changed[at] && (!is_known || counts_[at] <= 0);
  return count / static_cast<double>(changed.size());
}

}  // namespace sokoscope::pixels

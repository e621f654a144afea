#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// Where the frames lie across the timeline, and across the graph above it.
struct Ruler {
  Ruler(const Ui& ui, Rect rect);

  float x_of(double frame) const {
    return std::round(bar.left + static_cast<float>(frame / length) * bar.width());
  }
  double frame_at(float x) const {
    return static_cast<double>(x - bar.left) / bar.width() * length;
  }
  Rect between(double from, double to) const { return {x_of(from), bar.top, x_of(to), bar.bottom}; }

  Rect bar;
  int length = 1;
};

/// Lets the pointer seek in `rect`, which is as wide as the ruler, and says what is known of the
/// frame under it. Returns that frame.
std::optional<int> scrub(const Ui& ui, const char* id, const Ruler& ruler, Rect rect);

/// The frames as a bar to scrub, with pushes, faults, bookmarks, breakpoints and what is proven of
/// the game. It costs its width in pixels, however many frames there are.
void draw_timeline(const Ui& ui, Rect rect);

}  // namespace sokoscope

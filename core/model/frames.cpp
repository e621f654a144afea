#include "core/model/frames.h"

#include <algorithm>

namespace sokoscope {

int Frames::pushes_until(int frame) const {
  const std::span<const int> pushes = push_frames();
  return static_cast<int>(std::ranges::upper_bound(pushes, frame) - pushes.begin());
}

int Frames::next_push(int frame) const {
  const int made = pushes_until(frame);
  return made < std::ssize(push_frames()) ? push_frames()[made] : last_frame();
}

int Frames::previous_push(int frame) const {
  const int made = pushes_until(frame - 1);
  return made > 0 ? push_frames()[made - 1] : 0;
}

}  // namespace sokoscope

#include "core/model/frames.h"

#include <algorithm>

namespace sokoscope {

std::vector<Shift> Transition::boxes() const {
  if (!box) return {};
  std::vector<Shift> all{*box};
  while (direction && std::ssize(all) <= boxes_behind) {
    const Cell to = all.back().from;
    all.push_back({neighbour(to, opposite(*direction)), to});
  }
  return all;
}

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

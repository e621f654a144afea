#include "core/solver/tidy/trial.h"

#include <algorithm>

namespace sokoscope {

Trial::Trial(const Task& task, Budget& budget)
    : budget_(budget), layout_(task.area), router_(layout_), start_(task.player) {
  layout_.set(task.boxes, kBox);
}

bool Trial::play(std::span<const Push> pushes) {
  for (const Push& push : pushes) {
    if (!layout_.has(push.box, kBox) || layout_.has(end_of(push), kSolid)) return false;
    const int walk = router_.distance(player(), stand_of(push));
    const std::int64_t floor = std::ssize(layout_.floor());
    budget_.spend(15 + 3 * std::min(floor, std::int64_t{walk} * std::min(walk, 1 << 15)));
    if (walk == kNoWay) return false;
    layout_.clear(push.box, kBox);
    layout_.set(end_of(push), kBox);
    played_.push_back(push);
    moves_.push_back(moves() + walk + 1);
  }
  return true;
}

void Trial::rewind(std::size_t count) {
  for (; played_.size() > count; played_.pop_back()) {
    layout_.clear(end_of(played_.back()), kBox);
    layout_.set(played_.back().box, kBox);
    moves_.pop_back();
  }
}

std::size_t Trial::end_of_run(std::span<const Push> pushes, std::size_t index) const {
  ++index;
  while (index < pushes.size() && pushes[index].box == end_of(pushes[index - 1])) ++index;
  return index;
}

}  // namespace sokoscope

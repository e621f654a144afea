#include "core/analysis/lone_box.h"

#include <algorithm>
#include <bit>

namespace sokoscope {

LoneBox::LoneBox(const Layout& layout, const SideMap& sides, Flags obstacles)
    : layout_(&layout), offsets_(layout.offsets()), joined_(layout.square_count() * 4) {
  std::size_t steps = 0;
  for (const Square square : layout.floor()) {
    layout.poll(++steps);
    if (layout.has(square, obstacles)) continue;
    std::ranges::copy(sides.at(square).joined, &joined_[stance_of(square, 0)]);
  }
}

std::vector<int> LoneBox::distances(std::span<const Square> targets, Motion motion) const {
  std::vector<int> distance;
  std::vector<int> queue;
  queue.reserve(layout_->floor().size() * 4);
  layout_->fill(distance, joined_.size(), kNoWay);
  for (const Square target : targets) {
    for (int stance = stance_of(target, 0); stance < stance_of(target + 1, 0); ++stance) {
      distance[stance] = 0;
      if (joined_[stance] != 0) queue.push_back(stance);
    }
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    layout_->poll(head);
    const int before = after(queue[head], reverse_of(motion));
    if (before < 0 || distance[before] != kNoWay) continue;
    for (unsigned sides = joined_[before]; sides != 0; sides &= sides - 1) {
      const int stance = (before & ~3) + std::countr_zero(sides);
      distance[stance] = distance[queue[head]] + 1;
      queue.push_back(stance);
    }
  }
  return distance;
}

void mark_dead_squares(Layout& layout, std::span<const int> distances) {
  if (!layout.takes_classic_tests()) return;
  std::size_t steps = 0;
  for (const Square square : layout.floor()) {
    layout.poll(++steps);
    layout.set(square, best_distance(distances, square) == kNoWay ? kDead : 0);
  }
}

int best_distance(std::span<const int> by_stance, Square square) {
  const int* const four = &by_stance[stance_of(square, 0)];
  return std::min(std::min(four[0], four[1]), std::min(four[2], four[3]));
}

}  // namespace sokoscope

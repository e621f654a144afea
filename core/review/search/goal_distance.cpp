#include "core/review/search/goal_distance.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// More than any real sum of distances, and small enough to be added up.
constexpr int kUnreachableCost = 1 << 22;

}  // namespace

GoalDistance::GoalDistance(Layout& layout, std::span<const Square> goals)
    : count_(static_cast<int>(goals.size())),
      pushes_(static_cast<std::size_t>(layout.square_count()) * count_, kUnreachableCost) {
  const LoneBox lone_box(layout, SideMap(layout));
  for (int goal = 0; goal < count_; ++goal) {
    const std::vector<int> distances = lone_box.distances(goals.subspan(goal, 1), Motion::Push);
    for (const Square square : layout.floor()) {
      pushes_[square * count_ + goal] =
          std::min(best_distance(distances, square), kUnreachableCost);
    }
  }
  mark_dead_squares(layout, lone_box.distances(goals, Motion::Push));
}

int GoalDistance::of(std::span<const Square> boxes) {
  box_price_.assign(count_ + 1, 0);
  goal_price_.assign(count_ + 1, 0);
  box_of_.assign(count_ + 1, 0);
  came_from_.resize(count_ + 1);
  for (int box = 1; box <= count_; ++box) {
    // Goal 0 stands for the new box, and the shortest augmenting path grows from it.
    box_of_[0] = box;
    slack_.assign(count_ + 1, kNoWay);
    is_visited_.assign(count_ + 1, 0);
    int goal = 0;
    while (box_of_[goal] != 0) {
      is_visited_[goal] = 1;
      const int holder = box_of_[goal];
      const int row = boxes[holder - 1] * count_ - 1;
      int least = kNoWay;
      int nearest = 0;
      for (int other = 1; other <= count_; ++other) {
        if (is_visited_[other]) continue;
        const int cost = pushes_[row + other] - box_price_[holder] - goal_price_[other];
        if (cost < slack_[other]) {
          slack_[other] = cost;
          came_from_[other] = goal;
        }
        if (slack_[other] < least) {
          least = slack_[other];
          nearest = other;
        }
      }
      for (int other = 0; other <= count_; ++other) {
        if (is_visited_[other]) {
          box_price_[box_of_[other]] += least;
          goal_price_[other] -= least;
        } else {
          slack_[other] -= least;
        }
      }
      goal = nearest;
    }
    if (-goal_price_[0] >= kUnreachableCost) return kNoWay;
    for (; goal != 0; goal = came_from_[goal]) box_of_[goal] = box_of_[came_from_[goal]];
  }
  return -goal_price_[0];
}

}  // namespace sokoscope

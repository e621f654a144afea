#include "core/analysis/matching.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sokoscope {
namespace {

/// Grows a matching by augmenting paths, which it looks for on the board itself: a table of which
/// box can reach which goal would be too large for thousands of boxes.
class BoardMatching {
 public:
  BoardMatching(const Layout& layout, const LoneBox& lone_box, Flags obstacles,
                std::span<const Square> boxes, Square player)
      : layout_(layout),
        lone_box_(lone_box),
        boxes_(boxes),
        spots_(layout.square_count()),
        links_(boxes.size()) {
    queue_.reserve(128);
    find_player_sides(player, obstacles);
    for (int box = 0; box < std::ssize(boxes); ++box) {
      if (!layout.has(boxes[box], kGoal)) continue;
      spots_[boxes[box]].owner = box;
      links_[box].goal = boxes[box];
    }
  }

  std::optional<UnmatchedBoxes> find_unmatched_boxes() {
    std::size_t steps = 0;
    for (int box = 0; box < std::ssize(boxes_) && steps < kMostSteps; ++box) {
      if (links_[box].goal != 0) continue;
      if (!augment(box)) return crowd_of(box);
      steps += queue_.size();
      for (const Visit& visit : queue_) spots_[visit.stance / 4].seen = 0;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kMostSteps = 2'000'000;

  struct Spot {
    int owner = -1;
    SideSet seen = 0;
    std::int16_t player_side = -1;
  };
  struct Link {
    Square goal = 0;
    int displaced_by = -1;
  };
  struct Visit {
    int stance = 0;
    int box = 0;
  };

  /// A flood comes to each square from a side that the player can reach without passing it.
  void find_player_sides(Square player, Flags obstacles) {
    spots_[player].player_side = 0;
    queue_.push_back({player});
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      layout_.poll(head);
      for (int direction = 0; direction < 4; ++direction) {
        const Square next = queue_[head].stance + layout_.offset(direction);
        if (layout_.has(next, obstacles) || spots_[next].player_side >= 0) continue;
        spots_[next].player_side = static_cast<std::int16_t>(direction ^ 2);
        queue_.push_back({next});
      }
    }
  }

  /// Whether an augmenting path to a goal without a box was found, and applied.
  bool augment(int first) {
    queue_.clear();
    links_[first].displaced_by = -1;
    load(first);
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      layout_.poll(head);
      const Visit visit = queue_[head];
      const int next = lone_box_.after(visit.stance, Motion::Push);
      if (next < 0 || layout_.has(next / 4, kDead)) continue;
      enter(next, visit.box);
      if (!layout_.has(next / 4, kGoal)) continue;
      const int owner = spots_[next / 4].owner;
      if (owner < 0) {
        hand_down(next / 4, visit.box);
        return true;
      }
      if (std::exchange(spots_[next / 4].seen, spots_[next / 4].seen | kClaimed) & kClaimed)
        continue;
      links_[owner].displaced_by = visit.box;
      load(owner);
    }
    return false;
  }

  void load(int box) {
    const int side = spots_[boxes_[box]].player_side;
    if (side >= 0) enter(stance_of(boxes_[box], side), box);
  }

  void enter(int stance, int box) {
    SideSet& seen = spots_[stance / 4].seen;
    for (unsigned sides = lone_box_.joined(stance) & ~seen; sides != 0; sides &= sides - 1) {
      queue_.push_back({(stance & ~3) + std::countr_zero(sides), box});
    }
    seen |= lone_box_.joined(stance);
  }

  void hand_down(Square goal, int box) {
    for (; box >= 0; box = links_[box].displaced_by) {
      spots_[goal].owner = box;
      std::swap(goal, links_[box].goal);
    }
  }

  UnmatchedBoxes crowd_of(int first) const {
    UnmatchedBoxes unmatched{.boxes = {boxes_[first]}};
    for (const Square square : layout_.floor()) {
      if ((spots_[square].seen & kClaimed) == 0) continue;
      unmatched.goals.push_back(square);
      unmatched.boxes.push_back(boxes_[spots_[square].owner]);
    }
    return unmatched;
  }

  static constexpr SideSet kClaimed = 16;

  const Layout& layout_;
  const LoneBox& lone_box_;
  std::span<const Square> boxes_;
  std::vector<Spot> spots_;
  std::vector<Link> links_;
  std::vector<Visit> queue_;
};

}  // namespace

std::optional<UnmatchedBoxes> find_unmatched_boxes(const Layout& layout, const LoneBox& lone_box,
                                                   Flags obstacles, std::span<const Square> boxes,
                                                   Square player) {
  if (!layout.takes_classic_tests()) return std::nullopt;
  return BoardMatching(layout, lone_box, obstacles, boxes, player).find_unmatched_boxes();
}

}  // namespace sokoscope

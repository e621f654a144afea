#include "core/solver/hauling/hauler.h"

#include <algorithm>

#include "core/solver/hauling/fill_order.h"

namespace sokoscope {
namespace {

constexpr int kLastPush = -1;

/// How many routes to one goal may prove unplayable before it is given up. Trying one may cost a
/// flood fill of the board.
constexpr int kMostRefusals = 8;

constexpr int kMostPasses = 3;

}  // namespace

Hauler::Hauler(const Task& task, Budget& budget)
    : task_(task), budget_(budget), layout_(task.area), router_(layout_), player_(task.player) {
  layout_.set(task.boxes, kBox);
  budget.charge(32 * static_cast<std::size_t>(layout_.square_count()));
  layout_.fill(next_, static_cast<std::size_t>(layout_.square_count()) * 4, 0);
}

void Hauler::run() {
  std::vector<Square> goals = fill_order_of(task_);
  for (int pass = 0; pass < kMostPasses; ++pass) {
    std::vector<Square> skipped;
    for (const Square goal : goals) {
      if (layout_.has(goal, kBox) || fetch(goal)) {
        layout_.set(goal, kZone);
      } else {
        skipped.push_back(goal);
      }
    }
    if (skipped.size() == goals.size()) return;
    goals = std::move(skipped);
  }
}

/// Breadth first, from the last push back to the first.
bool Hauler::fetch(Square goal) {
  budget_.count_node();
  for (const int stance : queue_) next_[stance] = 0;
  queue_.clear();
  const auto add_push_onto = [&](Square to, int side, int next) {
    const Square box = to + layout_.offset(side);
    const int stance = stance_of(box, side);
    if (layout_.has(box, kWall | kZone) || next_[stance] != 0) return;
    if (layout_.has(box + layout_.offset(side), kSolid)) return;
    next_[stance] = next;
    queue_.push_back(stance);
  };
  for (int side = 0; side < 4; ++side) add_push_onto(goal, side, kLastPush);
  int refusals = 0;
  for (std::size_t head = 0; head < queue_.size() && refusals < kMostRefusals; ++head) {
    budget_.spend(30);
    const int stance = queue_[head];
    const Square square = stance / 4;
    if (layout_.has(square, kBox)) {
      if (take(stance)) return true;
      ++refusals;
      continue;
    }
    // Straight on comes first, which spares the player walks.
    for (const int turn : {0, 1, 3}) {
      const int side = (stance + turn) % 4;
      if (can_turn(square, side, stance % 4)) add_push_onto(square, side, stance);
    }
  }
  return false;
}

/// Whether the player can walk from one side of the box to the other, through the corner between
/// them or the long way round the box.
bool Hauler::can_turn(Square box, int from_side, int to_side) const {
  const int from = layout_.offset(from_side);
  const int to = layout_.offset(to_side);
  if (from == to || !layout_.has(box + from + to, kSolid)) return true;
  return std::ranges::none_of(std::array{from - to, -to, -from - to, -from, to - from},
                              [&](int offset) { return layout_.has(box + offset, kSolid); });
}

/// Plays the pushes from `stance` on, unless the player cannot get there or they freeze a box.
bool Hauler::take(int stance) {
  const Square box = stance / 4;
  const int walk = router_.distance(player_, box + layout_.offset(stance % 4));
  budget_.spend(3 * std::min<std::int64_t>(std::ssize(layout_.floor()), std::int64_t{walk} * walk));
  if (walk == kNoWay) return false;
  Pushes run;
  for (; stance != kLastPush; stance = next_[stance]) run.push_back({stance / 4, (stance % 4) ^ 2});
  const Square goal = run.back().box + layout_.offset(run.back().direction);
  if (freeze_.is_fatal_move(layout_, box, goal)) return false;
  layout_.clear(box, kBox);
  layout_.set(goal, kBox);
  player_ = run.back().box;
  pushes_.insert(pushes_.end(), run.begin(), run.end());
  return true;
}

}  // namespace sokoscope

#include "core/analysis/drag.h"

#include <algorithm>

#include "core/model/rules.h"

namespace sokoscope {

/// Breadth first by pushes. All arrivals of one layer are final before the next is begun.
DragSearch::DragSearch(const Board& board, const Position& position, Square box, Square target)
    : board_(board), position_(position), box_(box), walks_(board) {
  if (position.boxes.contains(box)) arrivals_.push_back({box, position.player});
  for (int head = 0; head < std::ssize(arrivals_); ++head) {
    const Arrival here = arrivals_[head];
    if (best_ >= 0 && here.pushes > arrivals_[best_].pushes) break;
    if (here.box == target && (best_ < 0 || here.moves < arrivals_[best_].moves)) best_ = head;
    if (best_ < 0 && !here.fills) expand(head);
  }
}

void DragSearch::go_to(const Arrival& arrival) {
  position_.boxes.erase(box_);
  position_.boxes.insert(box_ = arrival.box);
  position_.player = arrival.player;
}

void DragSearch::expand(int index) {
  const Arrival here = arrivals_[index];
  go_to(here);
  std::vector<Square> stands;
  for (const Direction direction : kDirections) {
    const Square stand = box_ - board_.offset(direction);
    const Flags cell = board_.flags_at(stand, position_);
    if (!(cell & (kWall | kBox | kHole | kHazard))) stands.push_back(stand);
  }
  if (stands.empty()) stands.push_back(here.player);
  walks_.run(position_, stands);
  for (const Direction direction : kDirections) {
    position_.player = box_ - board_.offset(direction);
    if (!walks_.contains(position_.player)) continue;
    const StepOutcome push = outcome_of(board_, position_, direction);
    if (!push.is_push() || push.boxes_behind > 0) continue;
    const int moves = here.moves + walks_.length_to(position_.player) + 1;
    const Arrival next{push.box.to, push.player, here.pushes + 1, moves,
                       index,       direction,   push.fills};
    const auto [known, is_new] = arrival_of_.try_emplace({next.box, next.player}, arrivals_.size());
    if (is_new) arrivals_.push_back(next);
    Arrival& kept = arrivals_[known->second];
    if (kept.pushes == next.pushes && next.moves < kept.moves) kept = next;
  }
}

SquareSet DragSearch::targets() const {
  SquareSet targets(board_.square_count());
  for (const Arrival& arrival : arrivals_) {
    if (arrival.box != arrivals_[0].box) targets.insert(arrival.box);
  }
  return targets;
}

std::optional<Moves> DragSearch::moves() {
  if (best_ < 0) return std::nullopt;
  Moves moves;
  for (int index = best_; index > 0; index = arrivals_[index].parent) {
    const Arrival& push = arrivals_[index];
    go_to(arrivals_[push.parent]);
    const Moves walk = walks_.walk(position_, box_ - board_.offset(push.direction)).value();
    moves.push_back(push.direction);
    moves.insert(moves.end(), walk.rbegin(), walk.rend());
  }
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace sokoscope

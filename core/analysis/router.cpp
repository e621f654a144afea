#include "core/analysis/router.h"

#include <algorithm>

namespace sokoscope {

Router::Router(Layout& layout)
    : layout_(layout), came_by_(layout.square_count()), queue_(layout.floor().size() + 1) {}

int Router::distance(Square from, Square to) {
  if (layout_.has(to, kSolid)) return kNoWay;
  if (from == to) return 0;
  std::uint8_t* const came_by = came_by_.data();
  Square* const queue = queue_.data();
  const std::uint8_t* const flags = layout_.flags().data();
  const std::array<int, 4> offsets = layout_.offsets();
  for (const Square square : std::span(queue, queued_)) came_by[square] = 0;
  queue[0] = from;
  came_by[from] = 1;
  std::size_t count = 1;
  std::size_t head = 0;
  int length = 0;
  for (; came_by[to] == 0 && head < count; ++length) {
    for (const std::size_t end = count; head < end; ++head) {
      layout_.poll(head);
      const Square square = queue[head];
      // Without a branch, as in Flood.
#pragma GCC unroll 4
      for (int direction = 0; direction < 4; ++direction) {
        const Square next = square + offsets[direction];
        const int is_new = ((flags[next] & kSolid) | came_by[next]) == 0;
        came_by[next] |= is_new * (direction + 1);
        queue[count] = next;
        count += is_new;
      }
    }
  }
  queued_ = count;
  return came_by[to] != 0 ? length : kNoWay;
}

bool Router::walk(Square from, Square to, Moves& moves) {
  const int length = distance(from, to);
  if (length == kNoWay) return false;
  moves.resize(moves.size() + length);
  for (auto move = moves.rbegin(); to != from; ++move) {
    *move = static_cast<Direction>(came_by_[to] - 1);
    to -= layout_.offset(came_by_[to] - 1);
  }
  return true;
}

std::optional<Moves> Router::pushes(Square player, Square box, Square to, SideSet end_sides) {
  if (arrival_of_.empty()) layout_.fill(arrival_of_, layout_.square_count() * 4, -1);
  for (const Arrival& arrival : arrivals_) arrival_of_[arrival.stance] = -1;
  arrivals_.clear();
  int last = search(player, box, to, end_sides);
  if (last < 0) return std::nullopt;
  Moves directions;
  for (; arrivals_[last].parent >= 0; last = arrivals_[last].parent) {
    directions.push_back(static_cast<Direction>((arrivals_[last].stance & 3) ^ 2));
  }
  std::ranges::reverse(directions);
  return directions;
}

/// Breadth first by pushes. All arrivals of one layer are final before the next is begun.
int Router::search(Square player, Square box, Square to, SideSet end_sides) {
  for (int side = 0; side < 4; ++side) {
    const int length = distance(player, box + layout_.offset(side));
    if (length != kNoWay) arrive({stance_of(box, side), 0, length});
  }
  layout_.clear(box, kBox);
  int best = -1;
  for (int head = 0; head < std::ssize(arrivals_); ++head) {
    layout_.poll(head);
    const Arrival here = arrivals_[head];
    if (best >= 0 && here.pushes > arrivals_[best].pushes) break;
    const Square square = here.stance / 4;
    for (int side = 0; side < 4; ++side) {
      const bool is_end = square == to && (end_sides >> side & 1) != 0;
      const bool can_push = best < 0 && layout_.can_shift(square, side, Motion::Push);
      if (!is_end && !can_push) continue;
      const int turn = turn_cost(square, here.stance & 3, side);
      if (turn == kNoWay) continue;
      if (!is_end) {
        arrive({stance_of(square - layout_.offset(side), side), here.pushes + 1,
                here.moves + turn + 1, head});
      } else if (best < 0 || here.moves < arrivals_[best].moves) {
        best = head;
      }
    }
  }
  layout_.set(box, kBox);
  return best;
}

void Router::arrive(const Arrival& arrival) {
  int& known = arrival_of_[arrival.stance];
  if (known < 0) {
    known = static_cast<int>(arrivals_.size());
    arrivals_.push_back(arrival);
  } else if (arrivals_[known].pushes == arrival.pushes && arrival.moves < arrivals_[known].moves) {
    arrivals_[known] = arrival;
  }
}

int Router::turn_cost(Square box, int from_side, int to_side) {
  if (layout_.has(box + layout_.offset(to_side), kSolid)) return kNoWay;
  const int length = close_turn(box, from_side, to_side);
  return length != kNoWay ? length : long_turn(box, from_side, to_side);
}

int Router::close_turn(Square box, int from_side, int to_side) const {
  if (from_side == to_side) return 0;
  const Square from = box + layout_.offset(from_side);
  const Square to = box + layout_.offset(to_side);
  const auto is_free = [&](Square square) { return !layout_.has(square, kSolid); };
  if (to_side != (from_side ^ 2)) return is_free(from + to - box) ? 2 : kNoWay;
  for (const int aside : {layout_.offset(from_side ^ 1), layout_.offset(to_side ^ 1)}) {
    if (is_free(from + aside) && is_free(box + aside) && is_free(to + aside)) return 4;
  }
  return kNoWay;
}

int Router::long_turn(Square box, int from_side, int to_side) {
  layout_.set(box, kBox);
  const int length = distance(box + layout_.offset(from_side), box + layout_.offset(to_side));
  layout_.clear(box, kBox);
  return length;
}

}  // namespace sokoscope

#include "core/analysis/box_moves.h"

#include <bit>

namespace sokoscope {

std::span<const Stop> BoxMoves::find(const Layout& layout, const SideMap& sides, Square box,
                                     int side, Motion motion, int most_steps) {
  for (const Stop& stop : stops_) seen_[stop.square] = 0;
  stops_.clear();
  const auto visit = [&](Square square, int at, int steps) {
    const Sides around = sides.at(square);
    seen_[square] |= around.joined[at];
    stops_.push_back({square, steps, static_cast<std::uint8_t>(at), around});
  };
  visit(box, side, 0);
  for (std::size_t head = 0; head < stops_.size() && stops_[head].steps < most_steps; ++head) {
    layout.poll(head);
    const Square square = stops_[head].square;
    const int steps = stops_[head].steps + 1;
    for (unsigned open = stops_[head].sides.joined[stops_[head].side]; open != 0;
         open &= open - 1) {
      const int from = std::countr_zero(open);
      const Square to = layout.shift(square, from, motion).to;
      if ((seen_[to] >> from & 1) == 0 && layout.can_shift(square, from, motion)) {
        visit(to, from, steps);
      }
    }
  }
  return stops_;
}

}  // namespace sokoscope

#pragma once

#include <span>

#include "core/analysis/box_moves.h"
#include "core/solver/search/search_state.h"
#include "core/solver/search/subproblem.h"

namespace sokoscope {

/// How much the boxes restrict where the player can walk.
struct Openness {
  int regions = 0;        ///< separate stretches of free floor
  int blocked_loops = 0;  ///< routes around a free-standing wall that boxes block

  /// After a box is put down on `stop`.
  Openness with(const Stop& stop) const {
    return {regions + stop.sides.parts - 1, blocked_loops + stop.sides.blocked_loops};
  }
};

/// Lists the moves that take one box anywhere it can go, and computes the Openness after each of
/// them without a flood fill.
class MoveGenerator {
 public:
  MoveGenerator(const Subproblem& problem, Budget& budget)
      : motion_(problem.motion), budget_(budget), sides_(problem.walls), moves_(problem.layout) {}

  /// Makes `state` the current position, and gives its blocked loops.
  int set_position(const SearchState& state) {
    sides_.set_boxes(state.boxes());
    budget_.spend(20 * std::ssize(state.boxes()));
    return sides_.blocked_loops();
  }

  /// Calls `visit(box, stops, without)` for each of `boxes` that can move, in reading order,
  /// until it returns false.
  /// `without` is the openness with that box off the board, and `regions` counts those of `state`.
  template <typename Visit>
  void for_each_box(SearchState& state, std::span<const Square> boxes, int regions, Visit visit,
                    int most_steps = kNoWay) {
    Layout& layout = state.layout();
    int index = 0;
    for (const Square box : boxes) {
      while (state.boxes()[index] != box) ++index;
      const int side = working_side(state, box);
      if (side < 0) continue;
      sides_.lift(index);
      layout.clear(box, kBox);
      const std::span<const Stop> stops =
          moves_.find(layout, sides_, box, side, motion_, most_steps);
      layout.set(box, kBox);
      budget_.spend(8 * std::ssize(state.boxes()) + 25 * std::ssize(stops));
      if (!visit(box, stops.subspan(1),
                 Openness{regions + 1 - stops[0].sides.parts, sides_.blocked_loops()}))
        return;
    }
  }

 private:
  int working_side(const SearchState& state, Square box) const {
    for (int side = 0; side < 4; ++side) {
      const bool is_reached = state.reach().contains(box + state.layout().offset(side));
      if (is_reached && state.layout().can_shift(box, side, motion_)) return side;
    }
    return -1;
  }

  Motion motion_;
  Budget& budget_;
  SideMap sides_;
  BoxMoves moves_;
};

inline BoxMove move_to(const Layout& layout, Square box, const Stop& stop) {
  return {box, stop.square, stop.square + layout.offset(stop.side)};
}

}  // namespace sokoscope

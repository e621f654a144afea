#pragma once

#include <span>

#include "core/analysis/box_moves.h"
#include "core/solver/search/course.h"
#include "core/solver/search/scene.h"

namespace sokoscope {

/// How freely the player gets about.
struct Openness {
  int regions = 0;  ///< separate stretches of free floor
  int ties = 0;     ///< ways round an island of wall that boxes close

  /// After a box is put down on `stop`.
  Openness with(const Stop& stop) const {
    return {regions + stop.sides.parts - 1, ties + stop.sides.ties};
  }
};

/// Lists the moves that take one box anywhere it can go, and tells without a flood what each does
/// to the Openness of the board.
class Mover {
 public:
  Mover(const Course& course, Budget& budget)
      : motion_(course.motion), budget_(budget), sides_(course.walls), moves_(course.layout) {}

  /// Makes `scene` the position in hand, and gives its ties.
  int take_up(const Scene& scene) {
    sides_.set_boxes(scene.boxes());
    budget_.spend(20 * std::ssize(scene.boxes()));
    return sides_.tied_walls();
  }

  /// Calls `visit(box, stops, without)` for each of `boxes` that can move, in reading order,
  /// until it returns false.
  /// `without` is the openness with that box off the board, and `regions` counts those of `scene`.
  template <typename Visit>
  void for_each_box(Scene& scene, std::span<const Square> boxes, int regions, Visit visit) {
    Layout& layout = scene.layout();
    int index = 0;
    for (const Square box : boxes) {
      while (scene.boxes()[index] != box) ++index;
      const int side = working_side(scene, box);
      if (side < 0) continue;
      sides_.lift(index);
      layout.clear(box, kBox);
      const std::span<const Stop> stops = moves_.find(layout, sides_, box, side, motion_);
      layout.set(box, kBox);
      budget_.spend(8 * std::ssize(scene.boxes()) + 25 * std::ssize(stops));
      if (!visit(box, stops.subspan(1),
                 Openness{regions + 1 - stops[0].sides.parts, sides_.tied_walls()}))
        return;
    }
  }

 private:
  int working_side(const Scene& scene, Square box) const {
    for (int side = 0; side < 4; ++side) {
      const bool is_reached = scene.reach().contains(box + scene.layout().offset(side));
      if (is_reached && scene.layout().can_shift(box, side, motion_)) return side;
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

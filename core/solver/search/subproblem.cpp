#include "core/solver/search/subproblem.h"

#include <utility>

namespace sokoscope {

Subproblem::Subproblem(Layout area, Motion direction, std::vector<Square> from,
                       std::vector<Square> to)
    : motion(direction),
      sources(std::move(from)),
      targets(std::move(to)),
      layout(std::move(area)),
      walls(layout),
      lone_box(layout, walls) {
  layout.clear(layout.floor(), kGoal);
  layout.set(targets, kGoal);
  const std::vector<int> by_stance = lone_box.distances(targets, motion);
  mark_dead_squares(layout, by_stance);
  layout.fill(distance, layout.square_count(), kNoWay);
  for (const Square square : layout.floor()) distance[square] = best_distance(by_stance, square);
}

}  // namespace sokoscope

#include "core/solver/planning/supply_area.h"

#include <algorithm>

namespace sokoscope {

SupplyArea::SupplyArea(const Subproblem& problem, Budget& budget)
    : contains(problem.layout.square_count()), supplies(contains) {
  SideMap sides(problem.walls);
  sides.set_boxes(problem.targets);
  const LoneBox lone_box(problem.layout, sides, kWall | kGoal);
  std::ptrdiff_t most = 0;
  for (const Square hub : problem.sources) {
    if (problem.layout.has(hub, kGoal)) continue;
    const std::vector<int> distances = lone_box.distances(std::span(&hub, 1), problem.motion);
    budget.spend(20 * problem.floor_size());
    const auto drains = [&](Square square) { return best_distance(distances, square) != kNoWay; };
    const std::ptrdiff_t count = std::ranges::count_if(problem.sources, drains);
    if (count == most && contains[hub] != 0) hubs.push_back(hub);
    if (count <= most) continue;
    most = count;
    hubs = {hub};
    for (const Square square : problem.layout.floor()) contains[square] = drains(square);
  }
  const std::vector<int> distances = problem.lone_box.distances(hubs, reverse_of(problem.motion));
  for (const Square square : problem.layout.floor()) {
    supplies[square] = best_distance(distances, square) != kNoWay;
  }
}

}  // namespace sokoscope

#include "core/solver/planning/basin.h"

#include <algorithm>

namespace sokoscope {

Basin::Basin(const Course& course, Budget& budget)
    : contains(course.layout.square_count()), supplies(contains) {
  SideMap sides(course.walls);
  sides.set_boxes(course.targets);
  const LoneBox lone_box(course.layout, sides, kWall | kGoal);
  std::ptrdiff_t most = 0;
  for (const Square spring : course.sources) {
    if (course.layout.has(spring, kGoal)) continue;
    const std::vector<int> distances = lone_box.distances(std::span(&spring, 1), course.motion);
    budget.spend(20 * course.floor_size());
    const auto drains = [&](Square square) { return best_distance(distances, square) != kNoWay; };
    const std::ptrdiff_t count = std::ranges::count_if(course.sources, drains);
    if (count == most && contains[spring] != 0) springs.push_back(spring);
    if (count <= most) continue;
    most = count;
    springs = {spring};
    for (const Square square : course.layout.floor()) contains[square] = drains(square);
  }
  const std::vector<int> distances = course.lone_box.distances(springs, reverse_of(course.motion));
  for (const Square square : course.layout.floor()) {
    supplies[square] = best_distance(distances, square) != kNoWay;
  }
}

}  // namespace sokoscope

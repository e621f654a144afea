#include "core/solver/planning/supply_area.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// Bringing a box part of the way counts as progress, but in coarse steps, since each distinct
/// value adds a cell to the Frontier.
constexpr int kPushesPerRemoteness = 4;
constexpr int kMostRemotePushes = 100;

}  // namespace

SupplyArea largest_supply_area(const Subproblem& problem, Budget& budget, const SupplyArea* other) {
  SupplyArea area;
  area.contains.resize(problem.layout.square_count());
  area.supplies.resize(problem.layout.square_count());
  SideMap sides(problem.walls);
  sides.set_boxes(problem.targets);
  const LoneBox lone_box(problem.layout, sides, kWall | kGoal);
  std::ptrdiff_t most = 0;
  for (const Square hub : problem.sources) {
    if (problem.layout.has(hub, kGoal) || (other != nullptr && other->contains[hub] != 0)) continue;
    const std::vector<int> distances = lone_box.distances(std::span(&hub, 1), problem.motion);
    budget.spend(20 * problem.floor_size());
    const auto drains = [&](Square square) { return best_distance(distances, square) != kNoWay; };
    const std::ptrdiff_t count = std::ranges::count_if(problem.sources, drains);
    if (count == most && area.contains[hub] != 0) area.hubs.push_back(hub);
    if (count <= most) continue;
    most = count;
    area.hubs = {hub};
    for (const Square square : problem.layout.floor()) area.contains[square] = drains(square);
  }
  const std::vector<int> distances =
      problem.lone_box.distances(area.hubs, reverse_of(problem.motion));
  for (const Square square : problem.layout.floor()) {
    area.supplies[square] = best_distance(distances, square) != kNoWay;
  }
  for (const std::uint8_t is_inside : area.contains) area.remoteness.push_back(is_inside == 0);
  return area;
}

void grade_remoteness(const Subproblem& problem, SupplyArea& area) {
  std::vector<Square> inside;
  for (const Square square : problem.layout.floor()) {
    if (area.contains[square] != 0) inside.push_back(square);
  }
  const std::vector<int> distances = problem.lone_box.distances(inside, problem.motion);
  for (const Square square : problem.layout.floor()) {
    const int pushes = best_distance(distances, square);
    if (pushes != kNoWay)
      area.remoteness[square] += std::min(pushes, kMostRemotePushes) / kPushesPerRemoteness;
  }
}

}  // namespace sokoscope

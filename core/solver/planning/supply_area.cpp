#include "core/solver/planning/supply_area.h"

#include <algorithm>

namespace sokoscope {
namespace {

/// Bringing a box part of the way counts as progress, but not push by push: each value makes
/// another cell of the search.
constexpr int kPushesPerRemoteness = 4;
constexpr int kMostRemotePushes = 100;

std::vector<std::uint8_t> remoteness_of(const Subproblem& problem, const SupplyArea& area) {
  std::vector<Square> inside;
  for (const Square square : problem.layout.floor()) {
    if (area.contains[square] != 0) inside.push_back(square);
  }
  const std::vector<int> distances = problem.lone_box.distances(inside, problem.motion);
  std::vector<std::uint8_t> remoteness(problem.layout.square_count());
  for (const Square square : problem.layout.floor()) {
    if (area.contains[square] != 0) continue;
    const int pushes = best_distance(distances, square);
    const int way = pushes == kNoWay ? 0 : std::min(pushes, kMostRemotePushes);
    remoteness[square] = static_cast<std::uint8_t>(1 + way / kPushesPerRemoteness);
  }
  return remoteness;
}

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
  area.remoteness = remoteness_of(problem, area);
  return area;
}

}  // namespace sokoscope

#include "core/solver/strategies/level_kind.h"

namespace sokoscope {

LevelKind kind_of(const Subproblem& problem) {
  constexpr int kMostSmallFloor = 64;
  constexpr std::int64_t kFarPushesPerBox = 6;
  if (problem.floor_size() <= kMostSmallFloor) return LevelKind::Small;
  std::int64_t pushes = 0;
  for (const Square box : problem.sources) pushes += problem.distance[box];
  return pushes < kFarPushesPerBox * problem.box_count() ? LevelKind::BoxesNearGoals
                                                         : LevelKind::BoxesFarFromGoals;
}

}  // namespace sokoscope

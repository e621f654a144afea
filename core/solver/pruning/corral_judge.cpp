#include "core/solver/pruning/corral_judge.h"

#include <algorithm>

namespace sokoscope {
namespace {

constexpr int kMostJudgingNodes = 30;

}  // namespace

CorralJudge::CorralJudge(const Course& course, Budget& budget)
    : course_(course),
      budget_(budget),
      search_(course.layout, course.motion, &budget),
      patterns_(course.layout, budget),
      acquitted_(std::clamp<std::size_t>(budget.memory_limit() / 256, 1, 1 << 18), &budget) {}

bool CorralJudge::finds_lost_corral(Scene& scene, Corrals& corrals) {
  for (int corral = 0; corral < corrals.count(); ++corral) {
    const Square inside = std::ranges::min(corrals.area(corral));
    const std::span<const Square> fence = corrals.fence(scene.layout(), corral);
    if (is_lost(fence, inside, scene)) return true;
    const std::size_t fence_size = fence.size();
    const std::span<const Square> cluster = corrals.cluster(scene.layout(), corral, scene.reach());
    if (cluster.size() > fence_size && is_lost(cluster, inside, scene)) return true;
  }
  return false;
}

bool CorralJudge::is_lost(std::span<const Square> fence, Square inside, const Scene& scene) {
  std::uint64_t hash = inside;
  for (const Square box : fence) {
    hash = ((hash ^ hash >> 31) + box) * 0x9E3779B97F4A7C15;
  }
  budget_.spend(100 + 20 * std::ssize(fence));
  std::uint32_t& slot = acquitted_[(hash >> 32) * acquitted_.size() >> 32];
  const auto mark = static_cast<std::uint32_t>(hash >> 8);
  if (slot == mark) return false;
  // A pattern that came about by the player's walk, not by the last box, has not been looked for.
  if (std::ranges::any_of(fence, [&](Square box) { return patterns_.matches(scene, box); })) {
    return true;
  }
  if (!search(fence, scene)) {
    slot = mark;
    return false;
  }
  learn({fence.begin(), fence.end()}, scene);
  return true;
}

bool CorralJudge::search(std::span<const Square> boxes, const Scene& scene) {
  search_.pose(boxes, scene.player());
  const CorralFate fate = search_.search(scene.layout(), kMostJudgingNodes);
  budget_.spend((search_.nodes() + 2) * (3 * course_.floor_size() + 30 * std::ssize(boxes)));
  return fate == CorralFate::Lost;
}

/// The fewer boxes a pattern has, the more positions it settles.
void CorralJudge::learn(std::vector<Square> boxes, const Scene& scene) {
  std::vector<Square> vacant(search_.unserved_goals().begin(), search_.unserved_goals().end());
  for (std::size_t i = boxes.size(); i-- > 0 && boxes.size() > 1;) {
    std::vector<Square> fewer = boxes;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    if (!search(fewer, scene)) continue;
    boxes = std::move(fewer);
    vacant.assign(search_.unserved_goals().begin(), search_.unserved_goals().end());
  }
  search_.pose(boxes, scene.player());
  patterns_.add(boxes, vacant, search_.reach());
}

}  // namespace sokoscope

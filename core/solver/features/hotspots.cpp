#include "core/solver/features/hotspots.h"

#include <algorithm>
#include <array>

#include "core/solver/pruning/target_reach.h"

namespace sokoscope {
namespace {

constexpr int kMostHotspotFloor = 600;

/// Rows are whole blocks, which the compiler adds with one instruction.
constexpr std::size_t kBlock = 16;

}  // namespace

Hotspots::Hotspots(const Subproblem& problem, Budget& budget)
    : row_size_((problem.layout.square_count() / kBlock + 1) * kBlock),
      row_of_(problem.layout.square_count()),
      table_(&budget) {
  std::vector<Square> live;
  for (const Square square : problem.layout.floor()) {
    if (problem.floor_size() > kMostHotspotFloor || problem.layout.has(square, kDead)) continue;
    live.push_back(square);
    row_of_[square] = static_cast<int>(live.size());
  }
  table_.resize((live.size() + 1) * row_size_);
  TargetReach reach(problem, budget);
  const std::vector<TargetReach::Targets> open = reach.by_square({});
  for (const Square blocker : live) {
    if (problem.layout.has(blocker, kGoal)) continue;
    const std::vector<TargetReach::Targets> blocked = reach.by_square(std::span(&blocker, 1));
    for (const Square box : live) {
      if (box == blocker || blocked[box] == open[box]) continue;
      ++table_[row_of_[blocker] * row_size_ + box];
      ++table_[row_of_[box] * row_size_ + blocker];
    }
  }
}

void Hotspots::add_row(Square square, std::span<std::uint8_t> sums) const {
  const std::uint8_t* const values = row(square).data();
  for (std::size_t at = 0; at < sums.size(); at += kBlock) {
    std::array<std::uint8_t, kBlock> block{};
    for (std::size_t i = 0; i < kBlock; ++i) block[i] = sums[at + i] + values[at + i];
    std::ranges::copy(block, &sums[at]);
  }
}

}  // namespace sokoscope

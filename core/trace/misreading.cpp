#include "core/trace/misreading.h"

#include <algorithm>

#include "core/trace/diagnosis.h"

namespace sokoscope::trace {
namespace {

constexpr int kLeastFrameRows = 3;
constexpr int kWidestPaddedCell = 4;

}  // namespace

std::optional<TraceAdvice> frame_height_advice(const Grid& grid) {
  const int players = grid.count(kPlayer);
  const std::span<const Flags> cells = grid.cells();
  const auto has_same_wall = [](Flags one, Flags other) { return !((one ^ other) & kWall); };
  for (int rows = kLeastFrameRows; players > 1 && 2 * rows <= grid.height(); ++rows) {
    const std::span<const Flags> first = cells.first(rows * grid.width());
    if (std::ranges::any_of(first, [](Flags flags) { return flags & kPlayer; }) &&
        std::ranges::equal(first, cells.subspan(first.size(), first.size()), has_same_wall)) {
      return TraceAdvice{TraceAdvice::Kind::FrameHeight, std::to_string(rows)};
    }
  }
  if (players > 1 && grid.height() >= 2 * kLeastFrameRows)
    return TraceAdvice{TraceAdvice::Kind::FrameHeight};
  return std::nullopt;
}

std::optional<TraceAdvice> cell_width_advice(const Grid& grid) {
  for (int width = kWidestPaddedCell; width >= 2; --width) {
    bool is_padded = grid.width() > 2 * width;
    for (int index = 0; index < std::ssize(grid.cells()) && is_padded; ++index) {
      const Flags flags = grid.cells()[index];
      is_padded = flags == kFloor || flags == grid.cells()[index - index % grid.width() % width];
    }
    if (is_padded) return TraceAdvice{TraceAdvice::Kind::CellWidth, std::to_string(width)};
  }
  return std::nullopt;
}

std::optional<TraceAdvice> hidden_goals_advice(const Grid& before, const Grid& actual) {
  const std::vector<Cell> changed = changed_cells(before, actual);
  const bool is_explained = std::ranges::all_of(changed, [&](Cell cell) {
    const Flags was = before.contains(cell) ? before[cell] : kFloor;
    if (!((was ^ actual[cell]) & kGoal)) return true;
    return ((was & kGoal ? actual[cell] : was) & (kBox | kPlayer)) != 0;
  });
  const bool shows_both = before.count(kBox | kGoal) > 0 && before.count(kPlayer | kGoal) > 0;
  if (is_explained && !shows_both) return TraceAdvice{TraceAdvice::Kind::HiddenGoals};
  return std::nullopt;
}

std::optional<TraceAdvice> dotted_floor_advice(const Grid& grid) {
  constexpr int kMostGoalsPerBox = 3;
  if (grid.count(kGoal) > kMostGoalsPerBox * (grid.count(kBox) + 1))
    return TraceAdvice{TraceAdvice::Kind::DottedFloor};
  return std::nullopt;
}

std::optional<TraceAdvice> chain_advice(Grid before, const Grid& actual) {
  for (const Direction direction : kDirections) {
    before.rules.push = actual.rules.push;
    const std::optional<Successor> usual = successor(before, direction);
    if (!usual || usual->is_legal) continue;
    before.rules.push = kAnyPush;
    const Successor pushed = *successor(before, direction);
    if (pushed.is_legal && cells_differing(pushed.grid, actual, ~kFloor).empty())
      return TraceAdvice{TraceAdvice::Kind::Rules, "push=any"};
  }
  return std::nullopt;
}

void add_advice(Fault& fault, const std::optional<TraceAdvice>& advice) {
  if (!advice) return;
  fault.advice += (fault.advice.empty() ? "" : " ") + to_string(*advice);
  fault.advice_items.push_back(*advice);
}

}  // namespace sokoscope::trace

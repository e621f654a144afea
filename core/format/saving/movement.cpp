#include "core/format/saving/movement.h"

#include <cstdint>
#include <cstdlib>
#include <vector>

namespace sokoscope {
namespace {

/// How many walls and pieces of `before` are found in `after`, with cell 0,0 at `corner`.
int cells_in_common(const Grid& before, const Grid& after, Cell corner) {
  const Grid part = after.window(corner, before.height(), before.width());
  int alike = 0;
  for (std::size_t index = 0; index < part.cells().size(); ++index) {
    alike += part.cells()[index] != kFloor && part.cells()[index] == before.cells()[index];
  }
  return alike;
}

/// Flips rows into columns, or else top to bottom. In turn, they give all eight orientations.
Grid flipped(const Grid& grid, bool is_diagonal) {
  Grid result = is_diagonal ? Grid(grid.width(), grid.height()) : grid;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Cell from = grid.cell_at(index);
    const Cell to =
        is_diagonal ? Cell{from.column, from.row} : Cell{grid.height() - 1 - from.row, from.column};
    result[to] = grid[from];
  }
  return result;
}

}  // namespace

Cell best_overlay(const Grid& before, const Grid& after) {
  constexpr std::int64_t kMostComparisons = 20'000'000;
  const int rows = after.height() - before.height();
  const int columns = after.width() - before.width();
  const bool tries_all =
      std::ssize(before.cells()) * (std::abs(rows) + 1) * (std::abs(columns) + 1) <=
      kMostComparisons;
  const auto shifts_up_to = [&](int most) {
    std::vector<int> shifts{0};
    while (shifts.back() != most) {
      shifts.push_back(tries_all ? shifts.back() + (most > 0 ? 1 : -1) : most);
    }
    return shifts;
  };
  Cell best;
  int most_alike = -1;
  for (const int row : shifts_up_to(rows)) {
    for (const int column : shifts_up_to(columns)) {
      const int alike = cells_in_common(before, after, {row, column});
      if (alike <= most_alike) continue;
      most_alike = alike;
      best = {row, column};
    }
  }
  return best;
}

bool is_turned(const Grid& before, const Grid& after) {
  constexpr int kOtherOrientations = 7;
  const auto likeness = [&](const Grid& grid) {
    return cells_in_common(grid, after, best_overlay(grid, after));
  };
  const int unturned = likeness(before);
  Grid other = before;
  for (int flips = 0; flips < kOtherOrientations; ++flips) {
    other = flipped(other, flips % 2 == 1);
    if (likeness(other) > unturned) return true;
  }
  return false;
}

}  // namespace sokoscope

#include "core/probe/small_levels.h"

#include <algorithm>
#include <map>
#include <utility>

namespace sokoscope::probe {
namespace {

using PlacedCells = std::map<Cell, Flags>;

/// `needs_spare` adds a box and a goal that can never meet.
Grid walled_in(PlacedCells cells, bool needs_spare) {
  int left = cells.begin()->first.column;
  int right = left;
  int surplus = 0;
  for (const auto& [cell, flags] : cells) {
    left = std::min(left, cell.column);
    right = std::max(right, cell.column);
    surplus += ((flags & kBox) != 0) - ((flags & kGoal) != 0);
  }
  std::vector<Flags> spares(std::abs(surplus), surplus > 0 ? kGoal : kBox);
  if (spares.empty() && needs_spare) spares = {kBox, kGoal};
  const int width = right - left + 1;
  const int below = cells.rbegin()->first.row + 2;
  for (int index = 0; index < std::ssize(spares); ++index) {
    cells[{below + index / width, left + index % width}] = spares[index];
  }
  const int top = cells.begin()->first.row;
  Grid grid(cells.rbegin()->first.row - top + 3, width + 2);
  for (int index = 0; index < std::ssize(grid.cells()); ++index) grid[grid.cell_at(index)] = kWall;
  for (const auto& [cell, flags] : cells)
    grid[{cell.row - top + 1, cell.column - left + 1}] = flags;
  return grid;
}

Flags flags_of_ahead(Ahead ahead) {
  constexpr std::array<Flags, 6> kFlags{kFloor, kGoal, kWall, kWall, kBox, kBox | kGoal};
  return kFlags[static_cast<int>(ahead)];
}

Grid level_along(const std::vector<Flags>& row, Direction direction) {
  PlacedCells cells;
  Cell cell;
  for (const Flags flags : row) cells[std::exchange(cell, neighbour(cell, direction))] = flags;
  return walled_in(std::move(cells), true);
}

}  // namespace

Grid level_for(const Situation& situation) {
  std::vector<Flags> row{static_cast<Flags>(kPlayer | (situation.is_on_goal ? kGoal : kFloor)),
                         flags_of_ahead(situation.next)};
  if (situation.meets_box()) row.push_back(flags_of_ahead(situation.beyond));
  // Room for a game that pushes two boxes at once to show it.
  if (situation.beyond >= Ahead::Box) row.push_back(kFloor);
  return level_along(row, situation.direction);
}

Grid level_with_row(int boxes, Direction direction, bool has_room) {
  std::vector<Flags> row(boxes + 2, kBox);
  row.front() = kPlayer;
  row.back() = has_room ? kFloor : kWall;
  return level_along(row, direction);
}

Grid small_room() {
  return Grid::from_rows({"########",  //
                          "#      #",  //
                          "# @$ . #",  //
                          "#  .$  #",  //
                          "#      #",  //
                          "#      #",  //
                          "########"});
}

Grid cut_down(const ProbeLevel& level, std::span<const Input> inputs) {
  const Board& board = level.board();
  // Only the usual symbols can be handed, and the level's counts must stay as they are.
  if (!board.uses_only(kChains)) return level.grid();
  PlacedCells cells;
  const auto keep = [&](Square square) {
    const Cell cell = board.cell_of(square);
    if (level.grid().contains(cell)) cells[cell] = level.grid()[cell];
  };
  for (const ModelStep& step : steps_of(level, inputs)) {
    keep(step.before.player);
    if (!step.situation) continue;
    for (const Square square : level.squares_ahead(step.before, step.situation->direction))
      keep(square);
  }
  const bool wins = level.may_win(position_after(level, inputs));
  Grid grid = walled_in(std::move(cells), !wins);
  grid.rules = board.rules();
  return grid;
}

}  // namespace sokoscope::probe

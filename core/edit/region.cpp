#include "core/edit/region.h"

#include <algorithm>

#include "core/model/limits.h"

namespace sokoscope {

Grid cleared(Grid grid, Region region) {
  for (const Cell cell : rectangle_cells(region.within(grid), Fill::Solid)) grid[cell] = kFloor;
  return grid;
}

Grown grown_to_hold(const Grid& grid, Region region) {
  if (region.height <= 0 || region.width <= 0) return {grid, {}};
  const auto growth = [](int wanted, int side) {
    return std::clamp(wanted, 0, std::max(0, kMaxSide - side));
  };
  const Cell shift{growth(-region.corner.row, grid.height()),
                   growth(-region.corner.column, grid.width())};
  int height = grid.height() + shift.row;
  int width = grid.width() + shift.column;
  height += growth(region.last().row + 1 - grid.height(), height);
  width += growth(region.last().column + 1 - grid.width(), width);
  return {grid.window({-shift.row, -shift.column}, height, width), shift};
}

Grown pasted(const Grid& grid, const Grid& clip, Cell corner) {
  Grown grown = grown_to_hold(grid, {corner, clip.height(), clip.width()});
  const Cell origin{corner.row + grown.shift.row, corner.column + grown.shift.column};
  const Region landing = Region{origin, clip.height(), clip.width()}.within(grown.grid);
  const std::vector<Cell> cells = rectangle_cells(landing, Fill::Solid);
  const auto clip_at = [&](Cell cell) {
    return clip[{cell.row - origin.row, cell.column - origin.column}];
  };
  if (std::ranges::any_of(cells, [&](Cell cell) { return clip_at(cell) & kPlayer; })) {
    for (const Cell cell : grown.grid.find(kPlayer)) grown.grid[cell] &= ~kPlayer;
  }
  for (const Cell cell : cells) {
    const Flags flags = clip_at(cell);
    grown.grid[cell] = grown.grid.labels.adopt(flags, clip.labels).value_or(flags & ~kAllLabels);
  }
  return grown;
}

Grown moved(const Grid& grid, Region region, Cell corner) {
  const Region part = region.within(grid);
  return pasted(cleared(grid, part), copied(grid, part),
                {corner.row + part.corner.row - region.corner.row,
                 corner.column + part.corner.column - region.corner.column});
}

}  // namespace sokoscope

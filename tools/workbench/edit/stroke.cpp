#include "tools/workbench/edit/stroke.h"

#include <algorithm>

namespace sokoscope {
namespace {

std::vector<Cell> cells_of_stroke(Tool tool, const Stroke& stroke) {
  const std::vector<Cell>& path = stroke.path;
  if (tool == Tool::Line) return line_cells(path.front(), path.back());
  if (tool == Tool::Rectangle) {
    return rectangle_cells(Region::spanning(path.front(), path.back()),
                           stroke.is_solid ? Fill::Solid : Fill::Outline);
  }
  std::vector<Cell> cells{path.front()};
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::vector<Cell> piece = line_cells(path[i - 1], path[i]);
    cells.insert(cells.end(), piece.begin() + 1, piece.end());
  }
  return cells;
}

/// A drag from within the selection moves it; any other selects.
StrokeResult with_selecting(const Grid& grid, const std::optional<Region>& selection, Cell from,
                            Cell to) {
  if (!selection || !selection->contains(from)) return {{grid, {}}, Region::spanning(from, to)};
  Region region = *selection;
  const Cell corner = shifted(region.corner, {to.row - from.row, to.column - from.column});
  Grown level = from == to ? Grown{grid, {}} : moved(grid, region, corner);
  region.corner = shifted(corner, level.shift);
  return {std::move(level), region};
}

}  // namespace

StrokeResult with_stroke(const Grid& grid, const std::optional<Region>& selection,
                         const EditTools& tools, const Stroke& stroke) {
  if (tools.tool == Tool::Select && !stroke.erases) {
    return with_selecting(grid, selection, stroke.path.front(), stroke.path.back());
  }
  const Brush brush = stroke.erases ? Brush::Erase : tools.brush;
  std::vector<Cell> cells = cells_of_stroke(tools.tool, stroke);
  Cell first = cells.front();
  Cell last = first;
  for (const Cell cell : cells) {
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  Grown level =
      brush == Brush::Erase ? Grown{grid, {}} : grown_to_hold(grid, Region::spanning(first, last));
  for (Cell& cell : cells) cell = shifted(cell, level.shift);
  const bool takes_label = (paint_of(brush) & kLabelledKinds) != 0;
  const Label label = takes_label ? level.grid.labels.add(tools.label).value_or(0) : 0;
  level.grid = painted(std::move(level.grid), cells, brush, label);
  return {std::move(level), std::nullopt};
}

}  // namespace sokoscope

#include "core/review/search/normal_form.h"

#include <algorithm>

#include "core/analysis/reach.h"

namespace sokoscope {

Cell oriented(Cell cell, int orientation, int height, int width) {
  if (orientation & 1) cell.row = height - 1 - cell.row;
  if (orientation & 2) cell.column = width - 1 - cell.column;
  return orientation & 4 ? Cell{cell.column, cell.row} : cell;
}

Direction oriented(Direction direction, int orientation) {
  // On a grid of one cell, that cell stays where it is.
  const Cell step = oriented(neighbour({}, direction), orientation, 1, 1);
  return *std::ranges::find(kDirections, step, [](Direction each) { return neighbour({}, each); });
}

Grid oriented(const Grid& grid, int orientation) {
  const int height = grid.height();
  const int width = grid.width();
  Grid result = orientation & 4 ? grid.blank(width, height) : grid.blank(height, width);
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      result[oriented({row, column}, orientation, height, width)] = grid[{row, column}];
    }
  }
  return result;
}

std::optional<PlayArea> play_area_of(const Grid& grid) {
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  if (!start || grid.count(kUnknown) > 0) return std::nullopt;
  const std::vector<Cell> cells = board.cells_of(play_area(board, start->player));
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  const Cell corner{cells.front().row, left.column};
  Grid area(cells.back().row - corner.row + 1, right.column - corner.column + 1);
  for (int index = 0; index < std::ssize(area.cells()); ++index) area[area.cell_at(index)] = kWall;
  for (const Cell cell : cells)
    area[{cell.row - corner.row, cell.column - corner.column}] = grid[cell];
  return PlayArea{std::move(area), corner};
}

bool has_stranded_pieces(const Grid& grid, const Grid& inside) {
  const auto unmatched = [](const Grid& each) {
    return each.count(kBox) + each.count(kGoal) - 2 * each.count(kBox | kGoal);
  };
  return unmatched(grid) != unmatched(inside);
}

std::optional<Grid> normal_form(const Grid& grid) {
  std::optional<PlayArea> area = play_area_of(grid);
  if (!area) return std::nullopt;
  Grid& marked = area->grid;
  const Board board(marked);
  for (const Cell cell : board.cells_of(player_reach(board, *board.position_of(marked)))) {
    marked[cell] |= kPlayer;
  }
  Grid least = marked;
  for (int orientation = 1; orientation < kOrientations; ++orientation) {
    Grid other = oriented(marked, orientation);
    const bool is_less = other.height() != least.height()
                             ? other.height() < least.height()
                             : std::ranges::lexicographical_compare(other.cells(), least.cells());
    if (is_less) least = std::move(other);
  }
  const std::vector<Cell> reach = least.find(kPlayer);
  for (std::size_t index = 1; index < reach.size(); ++index) least[reach[index]] &= ~kPlayer;
  return least;
}

}  // namespace sokoscope

#include "core/trace/frame_rows.h"

#include <algorithm>
#include <set>

#include "core/model/limits.h"

namespace sokoscope::trace {
namespace {

bool is_floor(Flags flags) { return flags == kFloor; }
bool is_wall_or_floor(Flags flags) { return flags == kWall || flags == kFloor; }

}  // namespace

int wall_count(const LogRow& row) { return static_cast<int>(std::ranges::count(row.cells, kWall)); }

bool is_all_floor(const LogRow& row) { return std::ranges::all_of(row.cells, is_floor); }

bool is_uniform(const LogRow& row) {
  return std::ranges::adjacent_find(row.cells, std::not_equal_to()) == row.cells.end();
}

bool holds_words(const LogRow& row) {
  constexpr std::size_t kMostUnknownSymbols = 3;
  return !row.is_numbers && row.strays.size() > kMostUnknownSymbols &&
         std::set(row.strays.begin(), row.strays.end()).size() > kMostUnknownSymbols;
}

bool has_wall_at_each_end(const LogRow& row) {
  const auto first = std::ranges::find_if_not(row.cells, is_floor);
  return first != row.cells.end() && *first == kWall &&
         *std::find_if_not(row.cells.rbegin(), row.cells.rend(), is_floor) == kWall;
}

bool is_outer_wall(const LogRow& row) {
  return wall_count(row) >= 3 && std::ranges::all_of(row.cells, is_wall_or_floor);
}

bool holds_any(std::span<const LogRow> rows, Flags flags) {
  return std::ranges::any_of(rows, [&](const LogRow& row) {
    return std::ranges::any_of(row.cells, [&](Flags cell) { return (cell & flags) != 0; });
  });
}

bool has_side_walls(std::span<const LogRow> rows) {
  return std::ranges::all_of(
      rows, [](const LogRow& row) { return has_wall_at_each_end(row) || is_all_floor(row); });
}

bool is_open_below(std::span<const LogRow> rows) {
  Grid grid = grid_of_rows(rows, 0, std::ranges::max(rows, {}, &LogRow::end).end());
  std::vector<Cell> reached = grid.find(kPlayer);
  if (reached.empty()) return true;
  while (!reached.empty()) {
    const Cell cell = reached.back();
    reached.pop_back();
    if (!grid.contains(cell) || grid[cell] == kWall) continue;
    if (cell.row == grid.height() - 1) return true;
    grid[cell] = kWall;
    for (const Direction direction : kDirections) reached.push_back(neighbour(cell, direction));
  }
  return false;
}

bool is_decoration(const LogRow& row, const LogRow& inner) {
  const bool has_corners = row.cells.size() > 1 && (row.cells.front() & row.cells.back() & kPlayer);
  const bool touches_wall = inner.indent == 0 && wall_count(inner) == inner.width;
  const bool is_open_row = row.width == inner.width && std::ssize(row.cells) < row.width;
  return !row.is_numbers && wall_count(row) == 0 && !is_all_floor(row) && !is_open_row &&
         (is_uniform(row) || has_corners) && (touches_wall || is_outer_wall(inner));
}

Grid grid_of_rows(std::span<const LogRow> rows, int indent, int width) {
  Grid grid(std::min(static_cast<int>(rows.size()), kMaxSide), std::min(width, kMaxSide));
  for (int row = 0; row < grid.height(); ++row) {
    for (int column = 0; column < grid.width(); ++column) {
      grid[{row, column}] = rows[row].at(indent + column);
    }
  }
  return grid;
}

bool PreviousFrame::resembles(const LogRow& row, int index) const {
  constexpr int kMostChangesInARow = 3;
  if (index >= grid.height() || row.end() > indent + grid.width()) return false;
  int changes = 0;
  int shared_walls = 0;
  for (int column = 0; column < grid.width(); ++column) {
    const Flags now = row.at(indent + column);
    changes += now != grid[{index, column}];
    shared_walls += now == kWall && grid[{index, column}] == kWall;
  }
  const bool is_anchored =
      shared_walls >= 1 + (index == 0) ||
      (!is_walled && row.strays.size() <= 1 && row.width == indent + grid.width());
  return changes == 0 || (changes <= kMostChangesInARow && is_anchored);
}

bool PreviousFrame::has_same_walls(const LogRow& row, int index, int columns) const {
  for (int column = 0; column < std::min(columns, grid.width()); ++column) {
    if ((row.at(indent + column) ^ grid[{index, column}]) & kWall) return false;
  }
  return true;
}

bool PreviousFrame::has_same_outline(const LogRow& row, int index) const {
  const int end = indent + grid.width();
  return index < grid.height() && (is_walled ? row.end() <= end : row.width == end) &&
         (!is_walled || has_wall_at_each_end(row)) && has_same_walls(row, index, kMaxSide);
}

bool PreviousFrame::starts_with(std::span<const LogRow> rows) const {
  if (rows.empty() || std::ssize(rows) >= grid.height()) return false;
  for (int index = 0; index < std::ssize(rows); ++index) {
    if (!has_same_outline(rows[index], index)) return false;
  }
  return true;
}

}  // namespace sokoscope::trace

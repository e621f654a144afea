#include "core/format/array/board_shape.h"

#include <map>
#include <set>

#include "core/format/array/cells.h"
#include "core/model/limits.h"
#include "core/model/region.h"

namespace sokoscope {

bool is_shaped_like_board(const SourceTable& table) {
  constexpr std::size_t kFewestValues = 4;  // wall, player, box and goal
  constexpr std::size_t kMostValues = 12;
  std::vector<std::vector<std::string>> rows;
  std::map<std::string, int> counts;
  int width = 0;
  for (std::string_view row : table.rows) {
    std::vector<std::string>& values = rows.emplace_back();
    if (table.is_of_strings) {
      while (!row.empty()) take_unescaped(row, table.escapes, values.emplace_back());
    } else {
      for (const SourceCell& cell : cells_of_row(row, *table.syntax))
        values.push_back(cell.plain());
    }
    for (const std::string& value : values) ++counts[value];
    width = std::max(width, static_cast<int>(values.size()));
    if (counts.size() > kMostValues || width > kMaxSide || rows.size() > kMaxSide) return false;
  }
  if (counts.size() < kFewestValues) return false;
  std::set<std::string> walls(rows[0].begin(), rows[0].end());
  // Zeros surround any sprite, so they are taken for the outside, and the wall lies within them.
  if (walls.erase("0") > 0) walls.insert(rows[1].begin(), rows[1].end());
  walls.erase("0");
  return std::ranges::any_of(walls, [&](const std::string& wall) {
    // Marks such as `*` frame a banner of text.
    if (table.is_of_strings && std::ranges::none_of(wall, is_letter) && !is_number(wall))
      return false;
    Grid grid(static_cast<int>(rows.size()), width);
    std::vector<int> lone;
    for (int row = 0; row < grid.height(); ++row) {
      for (int column = 0; column < std::ssize(rows[row]); ++column) {
        if (rows[row][column] == wall)
          grid[{row, column}] = kWall;
        else if (counts[rows[row][column]] == 1)
          lone.push_back(grid.index_of({row, column}));
      }
    }
    const std::vector<bool> is_outside = outside_cells(grid);
    return std::ranges::any_of(lone, [&](int index) { return !is_outside[index]; });
  });
}

}  // namespace sokoscope

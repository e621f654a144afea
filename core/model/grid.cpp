#include "core/model/grid.h"

#include <algorithm>

namespace sokoscope {

char symbol_of(Flags flags) {
  if (flags & kUnknown) return '?';
  if (flags & kWall) return '#';
  const bool on_goal = flags & kGoal;
  if (flags & kPlayer) return on_goal ? '+' : '@';
  if (flags & kBox) return on_goal ? '*' : '$';
  return on_goal ? '.' : ' ';
}

Flags flags_of(char symbol) {
  switch (symbol) {
    case '#': return kWall;
    case '@':
    case 'p': return kPlayer;
    case '+':
    case 'P': return kPlayer | kGoal;
    case '$':
    case 'b': return kBox;
    case '*':
    case 'B': return kBox | kGoal;
    case '.': return kGoal;
    case ' ':
    case '-':
    case '_': return kFloor;
    default: return kUnknown;
  }
}

std::string_view describe(Flags flags) {
  switch (symbol_of(flags)) {
    case '#': return "wall";
    case '@': return "player";
    case '+': return "player on goal";
    case '$': return "box";
    case '*': return "box on goal";
    case '.': return "goal";
    case ' ': return "floor";
    default: return "unknown symbol";
  }
}

Grid Grid::from_rows(const std::vector<std::string>& rows) {
  std::size_t width = 0;
  for (const std::string& row : rows) width = std::max(width, row.size());
  Grid grid(static_cast<int>(rows.size()), static_cast<int>(width));
  for (int row = 0; row < grid.height(); ++row) {
    std::ranges::transform(rows[row], grid.cells_.begin() + grid.index_of({row, 0}), flags_of);
  }
  return grid;
}

int Grid::count(Flags flags) const {
  int found = 0;
  for (const Flags cell : cells_) found += (cell & flags) == flags;
  return found;
}

std::vector<Cell> Grid::find(Flags flags) const {
  std::vector<Cell> found;
  for (int index = 0; index < std::ssize(cells_); ++index) {
    if ((cells_[index] & flags) == flags) found.push_back(cell_at(index));
  }
  return found;
}

Grid Grid::window(Cell corner, int height, int width) const {
  Grid part(height, width);
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      const Cell from{corner.row + row, corner.column + column};
      if (contains(from)) part[{row, column}] = (*this)[from];
    }
  }
  return part;
}

std::vector<std::string> Grid::rows() const {
  std::vector<std::string> rows(height_, std::string(width_, ' '));
  for (int row = 0; row < height_; ++row) {
    std::ranges::transform(cells().subspan(index_of({row, 0}), width_), rows[row].begin(),
                           symbol_of);
    rows[row].erase(rows[row].find_last_not_of(' ') + 1);
  }
  return rows;
}

std::size_t Grid::hash() const {
  const std::string_view bytes(reinterpret_cast<const char*>(cells_.data()), cells_.size());
  return std::hash<std::string_view>()(bytes) + width_;
}

std::vector<Cell> changed_cells(const Grid& before, const Grid& after) {
  std::vector<Cell> changed;
  for (int row = 0; row < after.height(); ++row) {
    for (int column = 0; column < after.width(); ++column) {
      const Cell cell{row, column};
      if (after[cell] != (before.contains(cell) ? before[cell] : kFloor)) changed.push_back(cell);
    }
  }
  return changed;
}

}  // namespace sokoscope

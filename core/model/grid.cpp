#include "core/model/grid.h"

#include <algorithm>

namespace sokoscope {

Grid Grid::from_rows(const std::vector<std::string>& rows) {
  std::size_t width = 0;
  for (const std::string& row : rows) width = std::max(width, row.size());
  Grid grid(static_cast<int>(rows.size()), static_cast<int>(width));
  for (int row = 0; row < grid.height(); ++row) {
    std::ranges::transform(rows[row], grid.cells_.begin() + grid.index_of({row, 0}), flags_of);
  }
  return grid;
}

Grid Grid::blank(int height, int width) const {
  Grid grid(height, width);
  grid.rules = rules;
  grid.labels = labels;
  return grid;
}

Flags Grid::kinds() const {
  Flags kinds = kFloor;
  for (const Flags cell : cells_) kinds |= cell;
  return kinds;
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
  Grid part = blank(height, width);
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
  constexpr std::size_t kPrime = 1'000'003;
  std::size_t hash = width_;
  for (const Flags cell : cells_) hash = hash * kPrime + (cell & ~kAllLabels);
  return hash;
}

bool Grid::operator==(const Grid& other) const {
  if (height_ != other.height_ || width_ != other.width_ || rules != other.rules) return false;
  if (labels == other.labels) return cells_ == other.cells_;
  Labels both = labels;
  return std::ranges::equal(cells_, other.cells_, [&](Flags own, Flags theirs) {
    return own == both.adopt(theirs, other.labels);
  });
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

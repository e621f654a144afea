#include "core/model/cell.h"

#include <algorithm>

namespace sokoscope {

std::string to_string(Cell cell) {
  return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
}

std::string to_string(const std::vector<Cell>& cells) {
  constexpr std::size_t kMostNamed = 4;
  const std::size_t named = std::min(cells.size(), kMostNamed);
  std::string text;
  for (std::size_t i = 0; i < named; ++i) {
    if (i > 0) text += i + 1 == cells.size() ? " and " : "; ";
    text += to_string(cells[i]);
  }
  if (named < cells.size()) text += " and " + std::to_string(cells.size() - named) + " more";
  return text;
}

}  // namespace sokoscope

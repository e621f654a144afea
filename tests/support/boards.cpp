#include "tests/support/boards.h"

#include <sstream>

namespace sokoscope {

Grid grid_from(std::string_view picture) {
  if (picture.starts_with('\n')) picture.remove_prefix(1);
  std::istringstream lines{std::string(picture)};
  std::vector<std::string> rows;
  for (std::string row; std::getline(lines, row);) rows.push_back(row);
  return Grid::from_rows(rows);
}

Moves moves_from(std::string_view lurd) {
  Moves moves;
  for (const char letter : lurd) moves.push_back(direction_of(letter).value());
  return moves;
}

std::ostream& operator<<(std::ostream& out, Cell cell) { return out << to_string(cell); }

std::ostream& operator<<(std::ostream& out, const Grid& grid) {
  for (const std::string& row : grid.rows()) out << '\n' << row;
  return out;
}

}  // namespace sokoscope

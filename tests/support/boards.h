#pragma once

#include <ostream>
#include <string_view>

#include "core/model/board.h"

namespace sokoscope {

/// A grid from rows separated by line feeds; a line feed at either end is ignored.
Grid grid_from(std::string_view picture);

/// Plain LURD.
Moves moves_from(std::string_view lurd);

/// A board with its start, from a picture or grid that has one player.
struct Puzzle {
  explicit Puzzle(const Grid& grid) : board(grid), start(board.position_of(grid).value()) {}
  explicit Puzzle(std::string_view picture) : Puzzle(grid_from(picture)) {}

  Board board;
  Position start;
};

std::ostream& operator<<(std::ostream& out, Cell cell);
std::ostream& operator<<(std::ostream& out, const Grid& grid);

}  // namespace sokoscope

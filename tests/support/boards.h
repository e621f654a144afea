#pragma once

#include <ostream>
#include <string_view>

#include "core/model/board.h"

namespace sokoscope {

/// A grid from rows separated by line feeds; a line feed at either end is ignored.
Grid grid_from(std::string_view picture);

/// The same with a legend such as "hole=O,box:red=r" and rules such as "push=any".
Grid grid_from(std::string_view picture, std::string_view legend, std::string_view rules = "");

/// A walled room of 4 by 5 cells with a few pieces at random. The seed also chooses among games
/// with each mechanic alone, and with several at once.
Grid random_room_with_mechanics(std::uint32_t seed);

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

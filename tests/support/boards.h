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

/// A walled room with a player and `pieces` at random. They are usual symbols, or else `r` `R` and
/// `k` `K` for boxes and goals of two labels, `a` `A` for a second plate and door, `%` `:` `0` for
/// a box, goal and hole on ice, and `!` for a goal on a plate.
Grid random_room(std::uint32_t seed, std::string_view rules, std::string_view pieces, int height,
                 int width);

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

#include "core/model/board.h"

namespace sokoscope {

Board::Board(const Grid& grid)
    : height_(grid.height()),
      width_(grid.width()),
      offsets_{-(width_ + 2), 1, width_ + 2, -1},
      walls_(square_count()),
      goals_(square_count()) {
  Square square = 0;
  for (int row = -1; row <= height_; ++row) {
    for (int column = -1; column <= width_; ++column, ++square) {
      const Flags flags = grid.contains({row, column}) ? grid[{row, column}] : kWall;
      if (flags & kWall) walls_.insert(square);
      if (flags & kGoal) goals_.insert(square);
    }
  }
}

std::vector<Cell> Board::cells_of(const SquareSet& squares) const {
  std::vector<Cell> cells;
  squares.for_each([&](Square square) { cells.push_back(cell_of(square)); });
  return cells;
}

std::optional<Position> Board::position_of(const Grid& grid) const {
  Position position{.boxes = SquareSet(square_count())};
  int players = 0;
  for (int row = 0; row < height_; ++row) {
    for (int column = 0; column < width_; ++column) {
      const Flags flags = grid[{row, column}];
      if (flags & kBox) position.boxes.insert(square_of({row, column}));
      if (flags & kPlayer) {
        position.player = square_of({row, column});
        ++players;
      }
    }
  }
  if (players != 1) return std::nullopt;
  return position;
}

Grid Board::grid_of(const Position& position) const {
  Grid grid(height_, width_);
  for (int row = 0; row < height_; ++row) {
    for (int column = 0; column < width_; ++column) {
      const Square square = square_of({row, column});
      grid[{row, column}] = (is_wall(square) ? kWall : 0) | (is_goal(square) ? kGoal : 0) |
                            (position.boxes.contains(square) ? kBox : 0);
    }
  }
  grid[cell_of(position.player)] |= kPlayer;
  return grid;
}

}  // namespace sokoscope

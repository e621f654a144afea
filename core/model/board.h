#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/model/grid.h"
#include "core/model/square_set.h"

namespace sokoscope {

/// What moves in a game. It has a meaning only beside its Board.
struct Position {
  Square player = 0;
  SquareSet boxes;
  bool has_pushed = false;  ///< a level that starts with every box placed is won only after a push

  bool operator==(const Position&) const = default;
};

/// What never moves: walls and goals. A ring of wall is added around the grid, so every floor
/// square has four neighbours and off the board counts as wall.
class Board {
 public:
  explicit Board(const Grid& grid);

  int height() const { return height_; }
  int width() const { return width_; }
  int square_count() const { return (height_ + 2) * (width_ + 2); }

  /// The cell may lie one step off the grid.
  Square square_of(Cell cell) const { return (cell.row + 1) * (width_ + 2) + cell.column + 1; }
  Cell cell_of(Square square) const {
    return {square / (width_ + 2) - 1, square % (width_ + 2) - 1};
  }
  std::vector<Cell> cells_of(const SquareSet& squares) const;
  int offset(Direction direction) const { return offsets_[static_cast<int>(direction)]; }

  bool is_wall(Square square) const { return walls_.contains(square); }
  bool is_goal(Square square) const { return goals_.contains(square); }
  const SquareSet& walls() const { return walls_; }
  const SquareSet& goals() const { return goals_; }

  /// The position that a grid of this board's size shows; none unless it has exactly one player.
  std::optional<Position> position_of(const Grid& grid) const;
  Grid grid_of(const Position& position) const;

 private:
  int height_;
  int width_;
  std::array<int, 4> offsets_;
  SquareSet walls_;
  SquareSet goals_;
};

}  // namespace sokoscope

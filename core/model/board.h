#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/model/grid.h"
#include "core/model/square_set.h"

namespace sokoscope {

struct Mechanic;

struct LabelledBox {
  Square square = 0;
  Label label = 0;

  auto operator<=>(const LabelledBox&) const = default;
};

/// What moves in a game. It has a meaning only beside its Board.
struct Position {
  Square player = 0;
  SquareSet boxes;
  bool has_pushed = false;  ///< a level that starts with every box placed is won only after a push
  std::vector<LabelledBox> labels{};  ///< of those boxes that have one, in reading order
  std::vector<Square> filled{};       ///< the holes that are floor by now, in reading order

  Label label_at(Square box) const;

  bool operator==(const Position&) const = default;
};

/// What never moves: the ground and the rules. A ring of wall is added around the grid, so every
/// floor square has four neighbours and off the board counts as wall.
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

  const Ruleset& rules() const { return rules_; }
  const Labels& labels() const { return labels_; }
  Mechanics mechanics() const { return mechanics_; }
  bool is_classic() const { return mechanics_ == kClassic; }
  bool uses(Mechanics any) const { return (mechanics_ & any) != 0; }
  bool uses_only(Mechanics allowed) const { return (mechanics_ & ~allowed) == 0; }
  std::span<const Mechanic* const> mechanic_rows() const { return mechanic_rows_; }

  /// All but the box and the player, with labels, as at the start.
  Flags ground(Square square) const {
    if (!ground_.empty()) return ground_[square];
    return (is_wall(square) ? kWall : kFloor) | (is_goal(square) ? kGoal : kFloor);
  }
  /// The same without a hole that has been filled.
  Flags ground(Square square, const Position& position) const;
  Flags flags_at(Square square, const Position& position) const;
  std::span<const Square> plates() const { return plates_; }

  /// The position that a grid of this board's size shows; none unless it has exactly one player.
  std::optional<Position> position_of(const Grid& grid) const;
  Grid grid_of(const Position& position) const;

 private:
  int height_;
  int width_;
  std::array<int, 4> offsets_;
  SquareSet walls_;
  SquareSet goals_;
  Ruleset rules_;
  Labels labels_;
  Mechanics mechanics_;
  std::vector<const Mechanic*> mechanic_rows_;
  std::vector<Flags> ground_;  ///< by square; empty on a classic board
  std::vector<Square> plates_;
};

}  // namespace sokoscope

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/board.h"

namespace sokoscope {

/// Finds shortest walks under any rules, as it asks `outcome_of`. It is made once and run many
/// times, and a run costs as much as the part of the board that it has to look at.
class WalkFinder {
 public:
  /// `board` must outlive the finder.
  explicit WalkFinder(const Board& board) : board_(board), arrivals_(board.square_count()) {}

  /// Walks until it has come to all of `targets`; everywhere if there are none. `position` is left
  /// as it was.
  void run(Position& position, std::span<const Square> targets = {});

  /// Of the last run.
  std::span<const Square> squares() const { return squares_; }
  bool contains(Square square) const { return arrivals_[square].length >= 0; }
  int length_to(Square square) const { return arrivals_[square].length; }

  /// Runs to `target`, and gives the moves.
  std::optional<Moves> walk(Position& position, Square target);

 private:
  struct Arrival {
    int length = -1;
    Square from = 0;
    Direction direction = Direction::Up;
  };

  const Board& board_;
  std::vector<Arrival> arrivals_;  ///< by square
  std::vector<Square> squares_;
};

/// The squares on which the player can come to stand without a push. On ice and through doors there
/// may be no way back.
SquareSet player_reach(const Board& board, const Position& position);

/// The squares that a four-way flood from `from` covers, passing through all but walls.
SquareSet play_area(const Board& board, Square from);

/// A shortest walk to `target` that pushes nothing; none where there is no such walk.
std::optional<Moves> shortest_walk(const Board& board, const Position& position, Square target);

/// A shortest way, through boxes, from `from` to a floor square at the edge of the board, both
/// included. Empty where the walls are closed.
std::vector<Cell> way_out(const Board& board, Square from);

}  // namespace sokoscope

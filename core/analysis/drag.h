#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/analysis/reach.h"

namespace sokoscope {

/// Finds where one box can be pushed while the rest stand still, under any rules: it asks
/// `outcome_of`. On plain ground Router does the same far quicker.
class DragSearch {
 public:
  /// `board` must outlive the search. It ends early once it has the best way to `target`.
  DragSearch(const Board& board, const Position& position, Square box, Square target = 0);

  /// Where the box can come to rest, or fill a hole.
  SquareSet targets() const;

  /// The fewest pushes to the target, and among those the fewest moves.
  std::optional<Moves> moves();

 private:
  struct Arrival {
    Square box = 0;
    Square player = 0;
    int pushes = 0;
    int moves = 0;
    int parent = -1;
    Direction direction = Direction::Up;
    bool fills = false;
  };

  void go_to(const Arrival& arrival);
  void expand(int index);

  const Board& board_;
  Position position_;
  Square box_;  ///< where `position_` has it
  WalkFinder walks_;
  std::vector<Arrival> arrivals_;
  std::map<std::pair<Square, Square>, int> arrival_of_;  ///< by box and player
  int best_ = -1;
};

}  // namespace sokoscope

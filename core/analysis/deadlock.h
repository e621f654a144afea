#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/board.h"

namespace sokoscope {

/// In the order in which they are looked for, which is also the order of their cost.
enum class DeadlockKind : std::uint8_t { DeadSquare, Frozen, Unmatchable, Corral };

/// Proof that a position cannot be won.
struct Deadlock {
  DeadlockKind kind = DeadlockKind::DeadSquare;
  std::vector<Cell> boxes;  ///< the boxes at fault or their holes, in reading order; never empty
  std::vector<Cell> area;   ///< the goals that they share, or the floor that they fence off
  std::string reason;       ///< "the box at row 1, column 4 can never reach a goal"
};

/// The deadlock tests for the positions of one board. They never accuse a position that can be won,
/// and are bounded by counts, not by time, so they answer alike on every machine.
///
/// That holds under all mechanics. With spare boxes, chains or holes they find less: boxes that can
/// get nowhere of use, frozen boxes, and too few boxes left for the goals.
class DeadlockFinder {
 public:
  /// `board` must outlive the finder.
  DeadlockFinder(const Board& board, const Position& start);
  ~DeadlockFinder();

  /// The floor of the play area on which any box loses the level.
  const SquareSet& dead_squares() const;

  /// The first kind of deadlock, up to `deepest`, that `position` is in. The position must be one
  /// that play can reach from the start.
  std::optional<Deadlock> find(const Position& position,
                               DeadlockKind deepest = DeadlockKind::Corral);

 private:
  struct Tables;
  std::unique_ptr<Tables> tables_;
};

}  // namespace sokoscope

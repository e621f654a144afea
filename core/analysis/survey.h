#pragma once

#include <optional>
#include <vector>

#include "core/model/board.h"

namespace sokoscope {

// All of these hold under all mechanics.

/// The boxes of the play area that can never move again, or only onto dead squares; on goals or
/// not.
SquareSet frozen_boxes(const Board& board, const Position& position);

/// Free floor of the play area that boxes keep the player from, and the boxes that touch it.
struct Corral {
  std::vector<Cell> floor;  ///< in reading order
  std::vector<Cell> fence;  ///< in reading order
};

std::vector<Corral> corrals_of(const Board& board, const Position& position);

/// By square, the fewest pushes that take a lone box to a goal of any label, with the player
/// starting on the best side of it. With chains or special ground it is a lower bound, by BoxPaths.
/// -1 for walls, squares that lead to no goal, and all outside the play area.
std::vector<int> push_distances(const Board& board, const Position& position);

/// The other squares to which the box on `box` can be pushed while the rest stand still, dead
/// squares and holes included. Empty where `box` holds none.
SquareSet push_targets(const Board& board, const Position& position, Square box);

/// The moves that take the box on `box` to `target` while the rest stand still: the fewest pushes,
/// and among those the fewest moves. None where that cannot be done.
std::optional<Moves> push_to(const Board& board, const Position& position, Square box,
                             Square target);

}  // namespace sokoscope

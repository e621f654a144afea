#pragma once

#include <optional>

#include "core/model/board.h"

namespace sokoscope {

/// The squares that the player can walk to without a push.
SquareSet player_reach(const Board& board, const Position& position);

/// The squares that a four-way flood from `from` covers, passing through boxes.
SquareSet play_area(const Board& board, Square from);

/// A shortest walk to `target` that pushes nothing; none where there is no such walk.
std::optional<Moves> shortest_walk(const Board& board, const Position& position, Square target);

/// A shortest way, through boxes, from `from` to a floor square at the edge of the board, both
/// included. Empty where the walls are closed.
std::vector<Cell> way_out(const Board& board, Square from);

}  // namespace sokoscope

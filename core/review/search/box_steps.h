#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/rules.h"

namespace sokoscope {

/// The moves that make `pushes`, with a shortest walk before each; none where one cannot be made.
std::optional<Moves> moves_for(const Board& board, const Position& start,
                               std::span<const BoxStep> pushes);

/// The pushes among `moves`, which must be legal.
std::vector<BoxStep> pushes_among(const Board& board, Position position, const Moves& moves);

}  // namespace sokoscope

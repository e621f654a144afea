#pragma once

#include <optional>

#include "core/solver/search/budget.h"

namespace sokoscope {

/// A solution under any rules, from a position that is not won; none if there is proven to be none.
std::optional<Moves> solve_generally(const Board& board, const Position& start, Objective objective,
                                     Budget& budget);

/// Shortens a solution under any rules, as `optimize` describes it. `best` is a solution at every
/// moment, so it can be used when the budget throws.
void shorten_generally(const Board& board, const Position& start, Objective objective,
                       Budget& budget, Moves& best);

}  // namespace sokoscope

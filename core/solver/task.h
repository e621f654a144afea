#pragma once

#include <optional>
#include <vector>

#include "core/analysis/layout.h"
#include "core/solver/search/budget.h"

namespace sokoscope {

/// The tuned searches prove verdicts and the fewest under these. A label only forbids some wins, so
/// their deadlock tests and bounds hold even where they ignore it.
inline constexpr Mechanics kTunedMechanics = kLabels;

/// What there is to search: the play area, with as many boxes as goals, and at least one.
struct Task {
  Layout area;  ///< without boxes
  std::vector<Square> boxes;
  std::vector<Square> goals;
  Square player = 0;
  std::vector<Piece> box_pieces;  ///< ascending; the same as `boxes` where there are no labels
  std::vector<Piece> goal_pieces;

  /// If there are any, a search for any solution ends with the player able to walk to one. Its
  /// pruning does not mind that, so it then proves nothing by failing.
  std::vector<Square> exits;
};

/// None where the counts, or what lies outside the play area, already rule out a win. Long passes
/// over the area ask `budget` whether to go on.
std::optional<Task> task_of(const Board& board, const Position& position, Budget& budget);

}  // namespace sokoscope

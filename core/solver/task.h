#pragma once

#include <optional>
#include <vector>

#include "core/analysis/layout.h"
#include "core/solver/search/budget.h"

namespace sokoscope {

/// What there is to search: the play area, with as many boxes as goals, and at least one.
struct Task {
  Layout area;  ///< without boxes
  std::vector<Square> boxes;
  std::vector<Square> goals;
  Square player = 0;
};

/// None where the counts, or what lies outside the play area, already rule out a win. Long passes
/// over the area ask `budget` whether to go on.
std::optional<Task> task_of(const Board& board, const Position& position, Budget& budget);

}  // namespace sokoscope

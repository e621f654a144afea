#pragma once

#include <span>
#include <vector>

#include "core/legend/enclosures.h"

namespace sokoscope {

/// A meaning for every value, and how well it explains the boards.
struct LegendCandidate {
  Meanings meanings;
  std::vector<bool> is_outside;  ///< by value
  bool is_closed = true;

  /// The boards that become levels: one player within walls, and as many boxes as goals there.
  std::vector<int> fitting;

  /// What speaks against it. 1 is an unusual choice of symbol, and 3 a second value for one kind.
  int cost = 0;

  std::vector<Legend::Source> sources;  ///< by value; see sources.h
};

/// Those that make levels of the most boards, the cheapest first.
std::vector<LegendCandidate> best_candidates(const ValueBoards& boards,
                                             std::span<const ValueHint> hints);

}  // namespace sokoscope

#pragma once

#include <optional>
#include <string>

#include "core/generate/backward_search.h"
#include "core/review/difficulty.h"

namespace sokoscope {

/// A level that can be solved and has no idle box.
struct Generated {
  Grid grid;
  Moves solution;  ///< replayed by the rules
  int pushes = 0;
  bool is_fewest = false;
  std::optional<Difficulty> difficulty;
  std::string change;  ///< for a variant: "a wall at row 3, column 4"
};

/// Spells out the solution of `start`, shortens it unless it has the fewest pushes, and rates it.
Generated finished(const PulledStart& start, const KeepGoing& keep_going = {});

/// By difficulty, and then by pushes.
bool is_easier(const Generated& a, const Generated& b);

}  // namespace sokoscope

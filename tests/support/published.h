#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/boards.h"

namespace sokoscope {

/// A level of the package cavepacker-data, with the solution that is stored beside it.
struct PublishedLevel {
  std::string name;
  Puzzle puzzle;
  Moves solution;

  /// The start, and the position after each push of the solution.
  std::vector<Position> positions() const;
};

/// Whether to look at every position along the solutions, which takes minutes: in CI, and there not
/// under the sanitizers.
bool examines_every_position();

/// Those whose names start with `prefix`, by name. Throws if the package is not installed.
std::vector<PublishedLevel> published_levels(std::string_view prefix = {});

}  // namespace sokoscope

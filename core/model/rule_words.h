#pragma once

#include <string>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

struct RuleInWords {
  std::vector<Flags> samples;  ///< one or two cells to show beside it
  std::string text;
};

/// A sentence for a player on each way in which play on `grid` differs from classic play.
std::vector<RuleInWords> rules_in_words(const Grid& grid);

}  // namespace sokoscope

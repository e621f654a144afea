#pragma once

#include <string>
#include <vector>

#include "core/model/grid.h"

namespace sokoscope {

/// A sentence for a player on each way in which play on `grid` differs from classic play.
std::vector<std::string> rules_in_words(const Grid& grid);

}  // namespace sokoscope

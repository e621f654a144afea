#pragma once

#include <optional>
#include <vector>

#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// The one thing most worth saying about the board.
struct Headline {
  Remark remark;                   ///< empty if there is nothing to say
  std::vector<Cell> cells;         ///< that it speaks of
  std::optional<ActionId> action;  ///< the likely next step
};
Headline headline_of(const Navigator& navigator, const BoardState& board, const Analysis& analysis);

}  // namespace sokoscope

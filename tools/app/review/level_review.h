#pragma once

#include <optional>
#include <string>

#include "core/review/board_review.h"
#include "tools/app/documents/file_set.h"

namespace sokoscope {

/// What a finding of a review has to show, besides its cells.
struct Evidence {
  std::string solution;            ///< the shorter way, in LURD
  std::optional<LevelId> similar;  ///< the earlier level
  int orientation = 0;             ///< in which that one lies as this one does
};

struct LevelReview : BoardReview {
  LevelId level;
  bool is_spike = false;
  int plays = 0;
  int wins = 0;
};

}  // namespace sokoscope

#pragma once

#include <vector>

#include "tools/app/search/level_signs.h"

namespace sokoscope {

/// Fewer boards may as well be a default or a demonstration.
inline constexpr std::size_t kFewestLevelsOfGame = 3;

/// What a search saw of a file, which decides how far a legend for it can be trusted.
struct FoundSigns {
  LevelEvidence evidence;
  bool is_tentative = false;  ///< it counts only if a legend makes levels of it

  /// Files like it have sound levels in the usual symbols, so what it has besides may be a slip.
  bool is_among_usual = false;

  bool is_included = false;  ///< by a pattern, whatever it holds
};

/// For a found file, once `fit_legend` has had it. Where several legends fit, it is read by the
/// first, with what they disagree on as guesses. False where it turns out to be no level file;
/// `not_read` may then get the reason.
bool settle_found(FirstReading& reading, const FoundSigns& signs, std::vector<Error>& not_read);

}  // namespace sokoscope

#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

// Whatever looks like a row of a board, or like a solution, is either read or reported here. Each
// report becomes a finding of the rule `unread-lines`.

/// Of one file; more would only bury the first.
inline constexpr std::size_t kMostUnread = 20;

/// Adds to a pack's `doubts`. The message says what the lines look like, and why they were not
/// read. Past the limit, one last report says that there are more.
void report_unread(std::vector<Error>& doubts, Place place, std::string message);

/// The same for what looks like moves. No level goes unchecked for those, so they fail no run.
void report_unread_moves(std::vector<Error>& doubts, Place place, std::string message);

/// Adds the reports of another reading of the same file.
void report_unread(std::vector<Error>& doubts, const std::vector<Error>& more);

inline constexpr std::string_view kPieceOfBoard =
    "this looks like part of a board, but it has fewer than three rows, so it was not read";

}  // namespace sokoscope

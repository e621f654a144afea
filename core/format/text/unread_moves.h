#pragma once

#include <vector>

#include "core/format/text/passages.h"

namespace sokoscope {

/// Reports what in a gap looks like a solution, but will not be judged as one. A line that starts
/// with `;` or `::` was marked as text on purpose, and is not reported.
void report_unread_moves(const Lines& lines, const Gap& gap, bool leads_to_board,
                         std::vector<Error>& doubts);

/// Whether a value such as that of `Solution:` could be moves in some game's spelling.
bool could_be_moves(std::string_view value);

}  // namespace sokoscope

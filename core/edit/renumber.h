#pragma once

#include <vector>

#include "core/edit/pack_draft.h"

namespace sokoscope {

/// The levels, with the number in each title made to match its place. A title counts as numbered if
/// it is a number, starts with one as in "7. Name", or ends with one as in "Level 7" or in a series
/// of several such as "Cellar 7". Leading zeros keep their width; other titles stay as they are.
std::vector<DraftLevel> renumbered(std::vector<DraftLevel> entries);

}  // namespace sokoscope

#pragma once

#include <vector>

#include "core/format/formats.h"

namespace sokoscope {

/// No level was added, copied, removed or moved.
bool is_same_level_list(const Pack& pack, const std::vector<Level>& levels);

/// A format's `rewrite` where that is not so, for JSON or code whose levels are the items of a
/// list. Each item goes along whole, with its comments, and a new level is made from a copy of one.
/// Counts of the levels, and lists with an item for each, are kept in step. Fails where the file
/// may depend on the levels' number or order in another way.
Result<Written> rewrite_level_list(const Pack& pack, const std::vector<Level>& levels,
                                   const Respellings& respellings);

}  // namespace sokoscope

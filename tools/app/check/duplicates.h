#pragma once

#include <span>
#include <vector>

#include "tools/app/documents/file_set.h"

namespace sokoscope {

// Both give, for each of `levels`, the index of the first one that it repeats, or -1. A replay that
// belongs to no level repeats none: several can well be of one board.

std::vector<int> first_with_same_shape(const FileSet& files, std::span<const LevelId> levels,
                                       int jobs);

/// Within one file.
std::vector<int> first_with_same_title(const FileSet& files, std::span<const LevelId> levels);

}  // namespace sokoscope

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

// What a finding says of a level that repeats the one at index `first` of its file, or of
// `other_file`.
std::string same_shape_message(int first, const std::filesystem::path& other_file = {});
std::string same_title_message(int first, const std::string& title);

/// The finding of a rule that a run judges, and not `lint_level`; none where the rule is off.
std::optional<Finding> finding_of(const Rule& rule, const Level& level,
                                  const LintSettings& settings, std::string message);

/// The duplicates among the levels of one pack, each with the index of its level. `shapes` holds
/// the `shape_hash` of each, so that a caller can keep those of the levels that have not changed.
std::vector<std::pair<int, Finding>> duplicates_within(
    std::span<const Level* const> levels, const std::vector<std::optional<std::uint64_t>>& shapes,
    const LintSettings& settings);

}  // namespace sokoscope

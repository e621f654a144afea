#include "tools/app/check/duplicates.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/lint/rules/rules.h"
#include "core/lint/shape.h"
#include "core/text/display.h"
#include "tools/app/check/parallel.h"

namespace sokoscope {
namespace {

using Hashes = std::vector<std::optional<std::uint64_t>>;

/// A hash only finds candidates: `is_same` decides.
template <typename IsSame>
std::vector<int> first_of_its_kind(const Hashes& hashes, IsSame is_same) {
  std::vector<std::pair<std::uint64_t, int>> sorted;
  sorted.reserve(hashes.size());
  for (int index = 0; index < std::ssize(hashes); ++index) {
    if (hashes[index]) sorted.emplace_back(*hashes[index], index);
  }
  std::sort(sorted.begin(), sorted.end());
  std::vector<int> firsts(hashes.size(), -1);
  std::vector<int> kinds;
  for (std::size_t at = 0; at < sorted.size(); ++at) {
    if (at > 0 && sorted[at].first != sorted[at - 1].first) kinds.clear();
    const int index = sorted[at].second;
    const auto kind = std::ranges::find_if(kinds, [&](int first) { return is_same(first, index); });
    if (kind != kinds.end()) {
      firsts[index] = *kind;
    } else {
      kinds.push_back(index);
    }
  }
  return firsts;
}

}  // namespace

std::vector<int> first_with_same_shape(const FileSet& files, std::span<const LevelId> levels,
                                       int jobs) {
  Hashes hashes(levels.size());
  if (levels.size() > 1) {
    for_each_in_parallel(static_cast<int>(levels.size()), jobs, 64, [&](int index) {
      const Level& level = files.level(levels[index]);
      // Two levels in doubt may differ in just what their boards do not show.
      if (files.files()[levels[index].file].is_replay() || !level.source.doubts.empty()) return;
      hashes[index] = shape_hash(level.grid);
    });
  }
  return first_of_its_kind(hashes, [&](int a, int b) {
    return is_same_shape(files.level(levels[a]).grid, files.level(levels[b]).grid);
  });
}

std::vector<int> first_with_same_title(const FileSet& files, std::span<const LevelId> levels) {
  Hashes hashes(levels.size());
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const std::string& title = files.level(levels[index]).title;
    if (!title.empty()) hashes[index] = std::hash<std::string>()(title) + levels[index].file;
  }
  return first_of_its_kind(hashes, [&](int a, int b) {
    return levels[a].file == levels[b].file &&
           files.level(levels[a]).title == files.level(levels[b]).title;
  });
}

std::string same_shape_message(int first, const std::filesystem::path& other_file) {
  return fmt::format("this is the same puzzle as level {}{}", first + 1,
                     other_file.empty() ? "" : " of " + other_file.string());
}

std::string same_title_message(int first, const std::string& title) {
  return fmt::format("level {} has the title \"{}\" too", first + 1, shortened(title, 60));
}

std::optional<Finding> finding_of(const Rule& rule, const Level& level,
                                  const LintSettings& settings, std::string message) {
  const Severity severity = settings.severity_of(rule, level);
  if (severity == Severity::Off) return std::nullopt;
  return Finding{rule.name, severity, std::move(message), {}, level.source.corner};
}

std::vector<std::pair<int, Finding>> duplicates_within(std::span<const Level* const> levels,
                                                       const Hashes& shapes,
                                                       const LintSettings& settings) {
  Hashes titles(levels.size());
  for (std::size_t index = 0; index < levels.size(); ++index) {
    if (!levels[index]->title.empty())
      titles[index] = std::hash<std::string>()(levels[index]->title);
  }
  const std::vector<int> same_shape = first_of_its_kind(
      shapes, [&](int a, int b) { return is_same_shape(levels[a]->grid, levels[b]->grid); });
  const std::vector<int> same_title =
      first_of_its_kind(titles, [&](int a, int b) { return levels[a]->title == levels[b]->title; });
  std::vector<std::pair<int, Finding>> found;
  for (int index = 0; index < std::ssize(levels); ++index) {
    const Level& level = *levels[index];
    const auto add = [&](const Rule& rule, std::string message) {
      if (auto finding = finding_of(rule, level, settings, std::move(message)))
        found.emplace_back(index, std::move(*finding));
    };
    if (same_shape[index] >= 0) add(kDuplicateLevelRule, same_shape_message(same_shape[index]));
    if (same_title[index] >= 0)
      add(kDuplicateTitleRule, same_title_message(same_title[index], level.title));
  }
  return found;
}

}  // namespace sokoscope

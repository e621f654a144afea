#include "tools/app/check/duplicates.h"

#include <algorithm>

#include "core/lint/shape.h"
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
      if (files.files()[levels[index].file].is_replay()) return;
      hashes[index] = shape_hash(files.level(levels[index]).grid);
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

}  // namespace sokoscope

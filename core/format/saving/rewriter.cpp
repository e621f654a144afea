#include "core/format/saving/rewriter.h"

#include <fmt/core.h>

#include "core/format/reading/lines.h"

namespace sokoscope {
namespace {

Error unreadable(int index) {
  return {
      fmt::format("level {} cannot be saved: it would not be recognised as a board, which needs "
                  "three rows or more",
                  index + 1)};
}

/// Each part is as it should be, or as near to that as the format allows.
bool is_as_good(const Level& got, const Level& best, const Level& wanted) {
  const auto agrees = [&](auto part) {
    return got.*part == best.*part || got.*part == wanted.*part;
  };
  return agrees(&Level::grid) && agrees(&Level::title) && agrees(&Level::author) &&
         agrees(&Level::notes) && agrees(&Level::lists);
}

}  // namespace

PackRewriter::PackRewriter(const Pack& pack, const std::vector<Level>& levels,
                           const Respellings& respellings)
    : pack_(pack),
      levels_(levels),
      respellings_(respellings),
      line_end_(line_end_of(pack.text)),
      splice_failed_(levels.size()) {}

Result<Written> PackRewriter::rewrite() {
  // Writing one level afresh can change what its neighbour's lines mean, so this may need several
  // passes.
  constexpr int kMostPasses = 4;
  for (int pass = 1;; ++pass) {
    Written written{whole_text()};
    const Result<Pack> back = read_again(pack_, written.text);
    const bool is_whole = back && back->levels.size() == levels_.size();
    bool may_improve = false;
    std::optional<int> lost;
    for (int index = 0; index < std::ssize(levels_); ++index) {
      if (is_whole && back->levels[index] == levels_[index]) continue;
      if (!is_whole && is_untouched(index) && pass < kMostPasses - 1) continue;
      const std::optional<Level> best = as_written_alone(index);
      if (!best) return unreadable(index);
      if (is_whole && is_as_good(back->levels[index], *best, levels_[index])) continue;
      may_improve |= !splice_failed_[index];
      splice_failed_[index] = true;
      if (!is_whole || back->levels[index].grid != best->grid) lost = lost.value_or(index);
    }
    if (pass < kMostPasses && (may_improve || !is_whole)) continue;
    if (lost || !is_whole) return unreadable(lost.value_or(0));
    return written;
  }
}

int PackRewriter::origin_of(int index) const {
  const int origin = levels_[index].source.index;
  return origin >= 0 && origin < std::ssize(pack_.levels) ? origin : -1;
}

bool PackRewriter::is_afresh(int index) const {
  return origin_of(index) < 0 || (splice_failed_[index] && !levels_[index].grid.empty());
}

bool PackRewriter::has_new_board(int index) const {
  return levels_[index].grid != pack_.levels[origin_of(index)].grid || respellings_.contains(index);
}

Respelling PackRewriter::respelling_of(int index) const {
  const auto found = respellings_.find(index);
  return found == respellings_.end() ? Respelling{} : found->second;
}

bool PackRewriter::is_untouched(int index) const {
  return origin_of(index) >= 0 && levels_[index] == pack_.levels[origin_of(index)] &&
         !respellings_.contains(index);
}

std::optional<Level> PackRewriter::as_written_alone(int index) const {
  if (levels_[index].grid.empty()) {
    return is_untouched(index) ? std::optional(levels_[index]) : std::nullopt;
  }
  Result<Pack> back = read_again(pack_, text_alone(index));
  if (!back || back->levels.size() != 1 || back->levels[0].grid.empty()) return std::nullopt;
  return std::move(back->levels[0]);
}

}  // namespace sokoscope

#include "core/edit/pack_draft.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace sokoscope {
namespace {

bool changes_something(const PackEdit& edit, const std::vector<Level>& levels) {
  const auto exists = [&](int index) { return index >= 0 && index < std::ssize(levels); };
  if (const auto* insert = std::get_if<InsertLevel>(&edit)) {
    return insert->index >= 0 && insert->index <= std::ssize(levels);
  }
  if (const auto* remove = std::get_if<RemoveLevel>(&edit)) return exists(remove->index);
  if (const auto* move = std::get_if<MoveLevel>(&edit)) {
    return exists(move->from) && exists(move->to) && move->from != move->to;
  }
  const auto& replace = std::get<ReplaceLevel>(edit);
  return exists(replace.index) && replace.level != levels[replace.index];
}

}  // namespace

Level new_level(std::string title) {
  return {.grid = Grid::from_rows({"#########", "#       #", "#       #", "# @ $ . #", "#       #",
                                   "#       #", "#########"}),
          .title = std::move(title)};
}

Level duplicate_of(const std::vector<Level>& levels, int index) {
  std::unordered_set<std::string_view> taken;
  for (const Level& level : levels) taken.insert(level.title);
  Level copy = levels[index];
  const std::string stem = copy.title.empty() ? fmt::format("Level {}", index + 1) : copy.title;
  copy.title = stem + " (copy)";
  for (int number = 2; taken.contains(copy.title); ++number) {
    copy.title = fmt::format("{} (copy {})", stem, number);
  }
  return copy;
}

std::optional<int> PackDraft::apply(PackEdit edit) {
  if (!changes_something(edit, levels_)) return std::nullopt;
  if (saved_depth_ > undos_.size()) saved_depth_.reset();  // no redo leads back there any more
  redos_.clear();
  return perform(std::move(edit), undos_);
}

std::optional<int> PackDraft::undo() { return take_back(undos_, redos_); }

std::optional<int> PackDraft::redo() { return take_back(redos_, undos_); }

std::optional<int> PackDraft::take_back(std::vector<PackEdit>& edits,
                                        std::vector<PackEdit>& inverses) {
  if (edits.empty()) return std::nullopt;
  PackEdit edit = std::move(edits.back());
  edits.pop_back();
  return perform(std::move(edit), inverses);
}

int PackDraft::perform(PackEdit edit, std::vector<PackEdit>& inverses) {
  ++revision_;
  const auto take = [&](int index) {
    Level level = std::move(levels_[index]);
    levels_.erase(levels_.begin() + index);
    return level;
  };
  if (auto* insert = std::get_if<InsertLevel>(&edit)) {
    levels_.insert(levels_.begin() + insert->index, std::move(insert->level));
    inverses.emplace_back(RemoveLevel{insert->index});
    return insert->index;
  }
  if (const auto* remove = std::get_if<RemoveLevel>(&edit)) {
    inverses.emplace_back(InsertLevel{remove->index, take(remove->index)});
    return std::max(0, std::min(remove->index, static_cast<int>(levels_.size()) - 1));
  }
  if (const auto* move = std::get_if<MoveLevel>(&edit)) {
    Level level = take(move->from);
    levels_.insert(levels_.begin() + move->to, std::move(level));
    inverses.emplace_back(MoveLevel{move->to, move->from});
    return move->to;
  }
  auto& replace = std::get<ReplaceLevel>(edit);
  inverses.emplace_back(
      ReplaceLevel{replace.index, std::exchange(levels_[replace.index], std::move(replace.level))});
  return replace.index;
}

}  // namespace sokoscope

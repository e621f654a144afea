#include "core/edit/pack_draft.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace sokoscope {

PackDraft::PackDraft(const std::shared_ptr<const Collection>& pack) {
  entries_.reserve(pack->levels.size());
  for (const Level& level : pack->levels) entries_.push_back({keys_used_++, {pack, &level}});
}

PackDraft::PackDraft(std::vector<Level> levels)
    : PackDraft(std::make_shared<const Collection>(Collection{.levels = std::move(levels)})) {}

std::optional<int> PackDraft::index_of(int key) const {
  if (key < size() && entries_[key].key == key) return key;
  const auto found = std::ranges::find(entries_, key, &DraftLevel::key);
  if (found == entries_.end()) return std::nullopt;
  return static_cast<int>(found - entries_.begin());
}

std::optional<PackDraft::Step> PackDraft::step_of(PackEdit edit) {
  const auto exists = [&](int index) { return index >= 0 && index < size(); };
  const auto entry = [](int key, Level& level) {
    return DraftLevel{key, std::make_shared<const Level>(std::move(level))};
  };
  if (auto* insert = std::get_if<InsertLevel>(&edit)) {
    if (insert->index < 0 || insert->index > size()) return std::nullopt;
    return Step{std::nullopt, insert->index, entry(keys_used_++, insert->level)};
  }
  if (const auto* remove = std::get_if<RemoveLevel>(&edit)) {
    return exists(remove->index) ? std::optional(Step{remove->index}) : std::nullopt;
  }
  if (const auto* move = std::get_if<MoveLevel>(&edit)) {
    if (!exists(move->from) || !exists(move->to) || move->from == move->to) return std::nullopt;
    return Step{move->from, move->to};
  }
  auto& replace = std::get<ReplaceLevel>(edit);
  if (!exists(replace.index) || replace.level == level(replace.index)) return std::nullopt;
  return Step{replace.index, replace.index, entry(entries_[replace.index].key, replace.level)};
}

std::optional<int> PackDraft::apply(PackEdit edit) {
  std::optional<Step> step = step_of(std::move(edit));
  if (!step) return std::nullopt;
  if (saved_depth_ > undos_.size()) saved_depth_.reset();  // no redo leads back there any more
  redos_.clear();
  return perform(std::move(*step), undos_);
}

std::optional<int> PackDraft::undo() { return take_back(undos_, redos_); }

std::optional<int> PackDraft::redo() { return take_back(redos_, undos_); }

std::optional<int> PackDraft::take_back(std::vector<Step>& steps, std::vector<Step>& inverses) {
  if (steps.empty()) return std::nullopt;
  Step step = std::move(steps.back());
  steps.pop_back();
  return perform(std::move(step), inverses);
}

int PackDraft::perform(Step step, std::vector<Step>& inverses) {
  Step& inverse = inverses.emplace_back(Step{step.to, step.from});
  if (step.from && step.put) {
    inverse.put = std::exchange(entries_[*step.from], std::move(*step.put));
    return *step.from;
  }
  if (step.from) {
    (step.to ? step.put : inverse.put) = std::move(entries_[*step.from]);
    entries_.erase(entries_.begin() + *step.from);
  }
  if (!step.to) return std::max(0, std::min(*step.from, size() - 1));
  entries_.insert(entries_.begin() + *step.to, std::move(*step.put));
  return *step.to;
}

void PackDraft::mark_saved(const std::shared_ptr<const Collection>& saved) {
  saved_depth_ = undos_.size();
  std::vector<const Level*> by_key(keys_used_);
  for (int index = 0; index < size(); ++index) {
    entries_[index].level = {saved, &saved->levels[index]};
    by_key[entries_[index].key] = &saved->levels[index];
  }
  for (std::vector<Step>* steps : {&undos_, &redos_}) {
    for (Step& step : *steps) {
      if (!step.put) continue;
      Level old = *step.put->level;
      const Level* const now = by_key[step.put->key];
      old.source.index = now != nullptr ? now->source.index : -1;
      old.source.corner = now != nullptr ? now->source.corner : Place{};
      old.source.runs = now != nullptr ? now->source.runs : std::vector<PlaceRun>{};
      step.put->level = std::make_shared<const Level>(std::move(old));
    }
  }
}

std::vector<Level> copy_levels(const std::vector<DraftLevel>& entries) {
  std::vector<Level> levels;
  levels.reserve(entries.size());
  for (const DraftLevel& entry : entries) levels.push_back(*entry.level);
  return levels;
}

Level new_level(std::string title) {
  return {.grid = Grid::from_rows({"#########", "#       #", "#       #", "# @ $ . #", "#       #",
                                   "#       #", "#########"}),
          .title = std::move(title)};
}

Level duplicate_of(const PackDraft& draft, int index) {
  std::set<std::string_view> taken;
  for (const DraftLevel& entry : draft.entries()) taken.insert(entry.level->title);
  Level copy = draft.level(index);
  const std::string stem = copy.title.empty() ? fmt::format("Level {}", index + 1) : copy.title;
  copy.title = stem + " (copy)";
  for (int number = 2; taken.contains(copy.title); ++number) {
    copy.title = fmt::format("{} (copy {})", stem, number);
  }
  return copy;
}

}  // namespace sokoscope

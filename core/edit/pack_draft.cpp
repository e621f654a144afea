#include "core/edit/pack_draft.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace sokoscope {

PackDraft::PackDraft(const std::shared_ptr<const Collection>& pack) : texts_(PackTexts::of(*pack)) {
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
    return Splice{std::nullopt, insert->index, entry(keys_used_++, insert->level)};
  }
  if (const auto* remove = std::get_if<RemoveLevel>(&edit)) {
    return exists(remove->index) ? std::optional<Step>(Splice{remove->index}) : std::nullopt;
  }
  if (const auto* move = std::get_if<MoveLevel>(&edit)) {
    if (!exists(move->from) || !exists(move->to) || move->from == move->to) return std::nullopt;
    return Splice{move->from, move->to};
  }
  if (auto* arrange = std::get_if<ArrangeLevels>(&edit)) {
    if (arrange->entries == entries_) return std::nullopt;
    for (DraftLevel& each : arrange->entries) {
      if (each.key < 0) each.key = keys_used_++;
    }
    return std::move(*arrange);
  }
  if (auto* texts = std::get_if<ReplaceTexts>(&edit)) {
    return texts->texts == texts_ ? std::nullopt : std::optional<Step>(std::move(*texts));
  }
  auto& replace = std::get<ReplaceLevel>(edit);
  if (!exists(replace.index) || replace.level == level(replace.index)) return std::nullopt;
  return Splice{replace.index, replace.index, entry(entries_[replace.index].key, replace.level)};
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
  if (auto* arrange = std::get_if<ArrangeLevels>(&step)) {
    inverses.emplace_back(ArrangeLevels{std::exchange(entries_, std::move(arrange->entries)),
                                        arrange->shown_after, arrange->shown_before});
    return std::max(0, std::min(arrange->shown_after, size() - 1));
  }
  if (auto* texts = std::get_if<ReplaceTexts>(&step)) {
    inverses.emplace_back(
        ReplaceTexts{std::exchange(texts_, std::move(texts->texts)), texts->shown});
    return texts->shown;
  }
  return perform_splice(std::get<Splice>(std::move(step)), inverses);
}

int PackDraft::perform_splice(Splice step, std::vector<Step>& inverses) {
  auto& inverse = std::get<Splice>(inverses.emplace_back(Splice{step.to, step.from}));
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
  texts_ = PackTexts::of(*saved);
  std::vector<const Level*> by_key(keys_used_);
  std::map<std::shared_ptr<const Level>, std::shared_ptr<const Level>> replacements;
  const bool has_steps = can_undo() || can_redo();
  for (int index = 0; index < size(); ++index) {
    DraftLevel& entry = entries_[index];
    by_key[entry.key] = &saved->levels[index];
    const auto old = std::exchange(entry.level, {saved, &saved->levels[index]});
    if (has_steps) replacements[old] = entry.level;
  }
  const auto refer_to_saved = [&](DraftLevel& entry) {
    std::shared_ptr<const Level>& replacement = replacements[entry.level];
    if (!replacement) {
      Level old = *entry.level;
      const LevelSource now =
          by_key[entry.key] != nullptr ? by_key[entry.key]->source : LevelSource{};
      old.source.index = now.index;
      old.source.corner = now.corner;
      old.source.runs = now.runs;
      replacement = std::make_shared<const Level>(std::move(old));
    }
    entry.level = replacement;
  };
  for (std::vector<Step>* steps : {&undos_, &redos_}) {
    for (Step& step : *steps) {
      if (auto* splice = std::get_if<Splice>(&step); splice != nullptr && splice->put)
        refer_to_saved(*splice->put);
      if (auto* arrange = std::get_if<ArrangeLevels>(&step))
        std::ranges::for_each(arrange->entries, refer_to_saved);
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

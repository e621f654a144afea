#include "tools/workbench/library/document.h"

#include "tools/app/store/fingerprint.h"

namespace sokoscope {

LoadOptions FileVersion::reload_options() const {
  LoadOptions again = options;
  again.legend = file.pack->given_legend();
  again.rules = file.pack->options.rules;
  again.infers_legend = false;
  again.read_as = ReadAs::Levels;
  return again;
}

std::string Document::label() const {
  std::filesystem::path shown = path().filename();
  std::filesystem::path folder = path().parent_path();
  for (int count = 0; count < folders_in_label_; ++count, folder = folder.parent_path())
    shown = folder.filename() / shown;
  return shown.generic_string();
}

void Document::reset(FileVersion version) {
  version_ = std::move(version);
  const std::shared_ptr<const Pack>& pack = file().pack;
  fingerprint_ = fingerprint_of(pack->text);
  draft_ = is_moves_only() ? PackDraft({Level{.lists = {pack->moves}}}) : PackDraft(pack);
  forget_turns();
}

void Document::mark_saved(FileVersion version) {
  // The undo steps fit the file only if it reads back level for level.
  if (is_moves_only() || std::ssize(version.file.pack->levels) != draft_.size()) {
    return reset(std::move(version));
  }
  version_ = std::move(version);
  fingerprint_ = fingerprint_of(file().pack->text);
  draft_.mark_saved(file().pack);
  forget_turns();
}

void Document::transform_replay(Transform transform) {
  transformed_ = std::make_shared<const Level>(transformed(*replay(), transform));
  turns_.push_back(transform);
  if (*transformed_ == draft_.level(0)) forget_turns();
}

void Document::forget_turns() {
  transformed_.reset();
  turns_.clear();
}

std::string Document::title_of(int index) const {
  const std::string number = std::to_string(index + 1);
  const std::string& title = level(index).title;
  if (title.starts_with(number + " '") || title.starts_with(number + ". ")) {
    return title.substr(title.find(' ') + 1);
  }
  if (!title.empty() && title != number) return title;
  return level_count() == 1 ? path().stem().string() : "Level " + number;
}

LevelFile Document::snapshot() const {
  LevelFile now = file();
  const bool is_new = now.is_empty();
  if (!has_unsaved_edits() && !is_transformed() && !is_new) return now;
  auto pack = std::make_shared<Pack>(*now.pack);
  pack->title = texts().title;
  pack->author = texts().author;
  if (is_moves_only()) {
    pack->moves = replay()->lists.front();
  } else {
    pack->levels = is_transformed() ? std::vector{*replay()} : copy_levels(draft_.entries());
  }
  now.pack = std::move(pack);
  return now;
}

}  // namespace sokoscope

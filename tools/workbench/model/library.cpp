#include "tools/workbench/model/library.h"

#include <algorithm>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// A finding about a whole file comes before those of its levels.
LevelId sort_key(const Problem& problem) {
  return problem.level.value_or(LevelId{problem.file, -1});
}

}  // namespace

bool holds_words(std::string text, std::string filter) {
  text = lower_case(text);
  filter = lower_case(filter);
  return std::ranges::all_of(split(filter, ' '), [&](std::string_view word) {
    return text.find(word) != std::string::npos;
  });
}

bool Library::has(LevelId id) const {
  return id.file < std::ssize(files_.files()) && id.index < std::ssize(file(id.file).pack->levels);
}

void Library::put(std::vector<LevelFile> files) {
  const FileSet before = files_;
  files_.put(std::move(files));
  const auto is_outdated = [&](LevelId id) {
    return !has(id) || files_.level(id).grid != before.level(id).grid;
  };
  std::erase_if(checked_, [&](const auto& entry) { return is_outdated(entry.first); });
  std::erase_if(linted_, [&](const Problem& old) { return old.level && is_outdated(*old.level); });
  files_changed();
}

void Library::remove(int file) {
  files_.remove(file);
  checked_.erase(checked_.lower_bound({file, 0}), checked_.end());
  linted_.clear();
  files_changed();
}

void Library::files_changed() {
  ++revision_;
  is_linted_ = false;
  gather_problems();
  apply_filter();
}

void Library::set_lint(Report report) {
  linted_ = std::move(report.problems);
  is_linted_ = true;
  gather_problems();
  apply_filter();
}

void Library::add_checked(std::vector<CheckedLevel> levels) {
  bool problems_change = false;
  for (CheckedLevel& level : levels) {
    CheckedLevel& slot = checked_[level.result.level];
    problems_change |= !slot.problems.empty() || !level.problems.empty();
    slot = std::move(level);
  }
  if (problems_change) gather_problems();
}

void Library::gather_problems() {
  problems_ = linted_;
  for (const auto& [id, level] : checked_) {
    problems_.insert(problems_.end(), level.problems.begin(), level.problems.end());
  }
  std::ranges::stable_sort(problems_, std::less{}, sort_key);
  counts_ = {};
  for (const Problem& problem : problems_) ++counts_[static_cast<int>(problem.severity)];
}

std::span<const Problem> Library::problems_of(LevelId id) const {
  return {std::ranges::lower_bound(problems_, id, std::less{}, sort_key),
          std::ranges::upper_bound(problems_, id, std::less{}, sort_key)};
}

const Problem* Library::worst_problem(LevelId id) const {
  const std::span<const Problem> own = problems_of(id);
  return own.empty() ? nullptr : &*std::ranges::max_element(own, {}, &Problem::severity);
}

const LevelResult* Library::result(LevelId id) const {
  const auto found = checked_.find(id);
  return found == checked_.end() ? nullptr : &found->second.result;
}

void Library::set_filter(std::string filter) {
  filter_ = std::move(filter);
  apply_filter();
}

void Library::apply_filter() {
  listed_ = files_.levels();
  if (filter_.empty()) return;
  const bool has_one_file = listed_.empty() || listed_.front().file == listed_.back().file;
  std::erase_if(listed_, [&](LevelId id) {
    std::string text = std::to_string(id.index + 1) + ' ' + title_of(id);
    if (!has_one_file) text += ' ' + file(id.file).path.filename().string();
    for (const Problem& problem : problems_of(id)) {
      text.append(" ").append(problem.rule).append(" ").append(name_of(problem.severity));
    }
    return !holds_words(std::move(text), filter_);
  });
}

std::optional<int> Library::row_of(LevelId id) const {
  const auto found = std::lower_bound(listed_.begin(), listed_.end(), id);
  if (found == listed_.end() || *found != id) return std::nullopt;
  return static_cast<int>(found - listed_.begin());
}

std::optional<LevelId> Library::beside(LevelId id, int step) const {
  const auto [first, after] = std::equal_range(listed_.begin(), listed_.end(), id);
  if (step > 0) return after == listed_.end() ? std::nullopt : std::optional(*after);
  return first == listed_.begin() ? std::nullopt : std::optional(*(first - 1));
}

std::string Library::title_of(LevelId id) const {
  const LevelFile& home = file(id.file);
  const std::string number = std::to_string(id.index + 1);
  const std::string& title = files_.level(id).title;
  if (title.starts_with(number + " '") || title.starts_with(number + ". ")) {
    return title.substr(title.find(' ') + 1);
  }
  if (!title.empty() && title != number) return title;
  if (home.pack->levels.size() == 1) return home.path.stem().string();
  return "Level " + number;
}

}  // namespace sokoscope

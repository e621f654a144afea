#include "tools/workbench/shell/folder_dialog.h"

#include <algorithm>

#include "core/text/display.h"

namespace sokoscope {

FolderDialog FolderDialog::of(ProjectPlan plan, const SearchNotes& notes) {
  FolderDialog dialog{std::move(plan)};
  const auto shown = [&](const std::filesystem::path& path) {
    return path.lexically_relative(dialog.plan.folder()).generic_string();
  };
  const std::vector<FileGroup>& groups = dialog.plan.groups();
  for (int group = 0; group < std::ssize(groups); ++group) {
    for (int index = 0; index < std::ssize(groups[group].files); ++index) {
      const LevelFile& file = groups[group].files[index];
      if (file.is_replay()) continue;
      dialog.rows.push_back(
          {shown(file.path), counted(std::ssize(file.pack->levels), "level"), group, index});
    }
  }
  for (const Error& error : dialog.plan.unread()) {
    dialog.rows.push_back(
        {shown(error.file), Error{error.message, error.place}.text(), -1, 0, true});
  }
  for (const Error& error : notes.not_read) {
    dialog.rows.push_back({shown(error.file), "No level: " + error.message});
  }
  for (const LeftOut& each : notes.left_out) {
    if (each.reason == kHiddenFolder) continue;
    dialog.rows.push_back(
        {shown(each.path) + (each.is_folder ? "/" : ""), "Left out: " + std::string(each.reason)});
  }
  if (!dialog.plan.guesses().empty()) dialog.show_guess(0);
  return dialog;
}

void FolderDialog::show_guess(int index) {
  guess = index;
  typed.clear();
  error.clear();
  const OpenGuess& asked = plan.guesses()[index];
  const auto found = std::ranges::find_if(
      rows, [&](const Row& each) { return each.group == asked.group && each.file == asked.file; });
  if (found != rows.end()) row = static_cast<int>(found - rows.begin());
}

void FolderDialog::answer(std::string_view text) {
  const Result<> settled = plan.settle(guess, text);
  error = settled ? "" : "Not taken: " + settled.error().message;
  answers += settled ? 1 : 0;
}

const Level* FolderDialog::shown_level() const {
  if (guess >= 0) return plan.level_of(plan.guesses()[guess]);
  if (rows.empty() || rows[row].group < 0) return nullptr;
  const Pack& pack = *plan.groups()[rows[row].group].files[rows[row].file].pack;
  return pack.levels.empty() ? nullptr : pack.levels.data();
}

}  // namespace sokoscope

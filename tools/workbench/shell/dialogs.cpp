#include "tools/workbench/shell/dialogs.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/text/display.h"
#include "tools/app/documents/file_names.h"

namespace sokoscope {
namespace {

std::filesystem::path typed_path(const FileDialog& dialog) {
  if ((dialog.name == "~" || dialog.name.starts_with("~/")) && !home_folder().empty()) {
    return home_folder() += dialog.name.substr(1);
  }
  return (dialog.folder / dialog.name).lexically_normal();
}

}  // namespace

Result<int> number_in(const Field& field, int least, int most) {
  std::string digits = field.text;
  std::erase_if(digits, [](char letter) { return letter == ' ' || letter == ','; });
  int number = 0;
  const char* const end = digits.data() + digits.size();
  const std::from_chars_result read = std::from_chars(digits.data(), end, number);
  if (read.ec == std::errc{} && read.ptr == end && number >= least && number <= most) return number;
  return Error{fmt::format("{} must be a whole number from {} to {}.", field.label, grouped(least),
                           grouped(most))};
}

Form text_form(std::string title, Field field, std::function<void(const std::string&)> then) {
  const auto submit = [then = std::move(then)](const Form::Fields& fields) {
    then(fields.front().text);
    return Result<>{};
  };
  return {std::move(title), "OK", {std::move(field)}, submit};
}

void FileDialog::browse(const std::filesystem::path& path) {
  Result<std::vector<FolderEntry>> listed = list_folder(path);
  error = listed ? "" : listed.error().text();
  if (!listed) return;
  folder = path.has_filename() ? path : path.parent_path();
  entries = std::move(*listed);
  std::erase_if(entries, [](const FolderEntry& entry) { return entry.is_hidden; });
  std::ranges::sort(entries, [](const FolderEntry& one, const FolderEntry& other) {
    return one.is_folder != other.is_folder ? one.is_folder : one.name < other.name;
  });
}

bool FileDialog::has_extension_of(const std::string& file_name) const {
  return extensions.empty() || std::ranges::count(extensions, extension_of(file_name)) > 0;
}

void Dialogs::show(Dialog dialog, DialogScope scope) {
  if (auto* const file = std::get_if<FileDialog>(&dialog);
      file != nullptr && file->folder.empty()) {
    file->browse(is_folder(last_folder_) ? last_folder_ : working_folder());
  }
  current_ = std::move(dialog);
  scope_ = scope;
  ++serial_;
}

void Dialogs::close_if_about_board() {
  if (scope_ == DialogScope::Board) close();
}

void Dialogs::submit(Form form) {
  close();
  if (const Result<> done = form.submit(form.fields); !done) {
    form.error = done.error().text();
    show(std::move(form), scope_);
  }
}

void Dialogs::take_file(const std::filesystem::path& path) {
  const auto then = std::move(std::get<FileDialog>(*current_).then);
  close();
  last_folder_ = is_folder(path) ? path : path.parent_path();
  then(path);
}

void Dialogs::accept(FileDialog dialog) {
  const std::filesystem::path path = typed_path(dialog);
  const bool is_saving = dialog.purpose == FileDialog::Purpose::Save;
  if (is_folder(path)) {
    dialog.browse(path);
    dialog.name.clear();
    return show(std::move(dialog), scope_);
  }
  if (const std::filesystem::path needed = is_saving ? path.parent_path() : path;
      !path_exists(needed)) {
    dialog.error = needed.string() + " does not exist.";
    return show(std::move(dialog), scope_);
  }
  close();
  last_folder_ = path.parent_path();
  const Callback take = [path, then = dialog.then] { then(path); };
  if (!is_saving || !path_exists(path)) return take();
  show(Question{"Replace the file?", path.string() + " already exists.", {{"Replace", take}}},
       scope_);
}

}  // namespace sokoscope

#include "tools/workbench/model/file_dialog.h"

#include <algorithm>
#include <cstdlib>

#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

fs::path typed_path(const FileDialog& dialog) {
  const char* const home = std::getenv("HOME");
  if (home != nullptr && (dialog.name == "~" || dialog.name.starts_with("~/"))) {
    return home + dialog.name.substr(1);
  }
  return (dialog.folder / dialog.name).lexically_normal();
}

/// Never that of the bundled levels or the records: nothing of the user's belongs there.
fs::path working_folder(const Workbench& workbench) {
  std::error_code ignored;
  if (fs::is_directory(workbench.last_folder, ignored)) return workbench.last_folder;
  return fs::current_path(ignored);
}

}  // namespace

void ask_for_file(Workbench& workbench, FileDialog dialog) {
  browse(dialog, working_folder(workbench));
  show_dialog(workbench, std::move(dialog));
}

void browse(FileDialog& dialog, const fs::path& folder) {
  std::error_code error;
  std::vector<FileDialog::Entry> entries;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;
    std::string name = entry->path().filename().string();
    if (!name.starts_with('.')) entries.push_back({std::move(name), entry->is_directory(ignored)});
  }
  dialog.error = error ? "Cannot list " + folder.string() + ": " + error.message() : "";
  if (error) return;
  std::ranges::sort(entries, [](const FileDialog::Entry& one, const FileDialog::Entry& other) {
    return one.is_folder != other.is_folder ? one.is_folder : one.name < other.name;
  });
  dialog.folder = folder.has_filename() ? folder : folder.parent_path();
  dialog.entries = std::move(entries);
}

void accept_file(Workbench& workbench, FileDialog dialog) {
  const fs::path path = typed_path(dialog);
  const bool is_saving = dialog.purpose == FileDialog::Purpose::Save;
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    browse(dialog, path);
    dialog.name.clear();
    return show_dialog(workbench, std::move(dialog));
  }
  if (const fs::path needed = is_saving ? path.parent_path() : path; !fs::exists(needed, ignored)) {
    dialog.error = needed.string() + " does not exist.";
    return show_dialog(workbench, std::move(dialog));
  }
  close_dialog(workbench);
  workbench.last_folder = path.parent_path();
  const Command take = [path, then = dialog.then](Workbench& bench) { then(bench, path); };
  if (!is_saving || !fs::exists(path, ignored)) return take(workbench);
  show_dialog(workbench,
              Question{"Replace the file?", path.string() + " exists.", {{"Replace", take}}});
}

}  // namespace sokoscope

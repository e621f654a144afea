#include "tools/store/resume.h"

#include <algorithm>
#include <cmath>

#include "tools/store/stored_file.h"
#include "tools/store/stored_table.h"

namespace sokoscope {
namespace {

constexpr std::string_view kResumeFile = "resume.toml";

toml::array array_of(const std::vector<std::filesystem::path>& paths) {
  toml::array array;
  for (const std::filesystem::path& path : paths) push_text(array, stored_path(path).string());
  return array;
}

std::vector<std::filesystem::path> paths_of(const toml::array* array) {
  std::vector<std::filesystem::path> paths;
  for (std::size_t i = 0; array != nullptr && i < array->size(); ++i) {
    if (const auto text = text_of(array->get(i))) paths.emplace_back(*text);
  }
  return paths;
}

}  // namespace

void Resume::note_recent(const std::filesystem::path& path) {
  const std::filesystem::path stored = stored_path(path);
  std::erase(recent_files, stored);
  recent_files.insert(recent_files.begin(), stored);
  if (recent_files.size() > kMostRecentFiles) recent_files.resize(kMostRecentFiles);
}

Loaded<Resume> load_resume(const std::filesystem::path& folder) {
  Loaded<Resume> loaded;
  const std::filesystem::path file = folder / kResumeFile;
  const Result<toml::table> read = read_table(file, VersionKey::Required);
  if (!read) {
    set_aside(file, read.error(), loaded.messages);
    return loaded;
  }
  const toml::table& table = *read;
  const double seconds = table["seconds"].value_or(0.0);
  loaded.value = {.open_files = paths_of(table["open-files"].as_array()),
                  .current_file = text_of(table.get("current-file")).value_or(""),
                  .level = std::max(1, table["level"].value_or(1)),
                  .mode = text_of(table.get("mode")).value_or(""),
                  .game = text_of(table.get("game")).value_or(""),
                  .seconds = std::isfinite(seconds) && seconds > 0 ? seconds : 0,
                  .recent_files = paths_of(table["recent-files"].as_array())};
  return loaded;
}

Result<> save_resume(const Resume& resume, const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / kResumeFile;
  Result<toml::table> table = table_to_update(file, VersionKey::Required);
  if (!table) return table.error();
  table->insert_or_assign("open-files", array_of(resume.open_files));
  put_text(*table, "current-file", stored_path(resume.current_file).string());
  table->insert_or_assign("level", resume.level);
  put_text(*table, "mode", resume.mode);
  put_text(*table, "game", resume.game);
  table->insert_or_assign("seconds", resume.seconds);
  table->insert_or_assign("recent-files", array_of(resume.recent_files));
  return write_table(file, std::move(*table));
}

}  // namespace sokoscope

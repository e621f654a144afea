#include "tools/host/paths.h"

#include <sys/stat.h>

#include <filesystem>

#include "core/text/strings.h"
#include "tools/host/files.h"

namespace sokoscope {

std::filesystem::path path_from(std::string_view text) { return text; }

bool path_exists(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

bool is_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

bool is_plain_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::filesystem::path absolute_path(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::path normal = std::filesystem::absolute(path, ignored).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

std::filesystem::path working_folder() {
  std::error_code ignored;
  return std::filesystem::current_path(ignored);
}

std::filesystem::path home_folder() {
  const char* const home = std::getenv("HOME");
  return home != nullptr ? home : "";
}

Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::vector<FolderEntry> entries;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    std::string name = entry->path().filename().string();
    const bool is_hidden = name.starts_with('.');
    entries.push_back({std::move(name), entry->is_directory(ignored), entry->is_symlink(ignored),
                       entry->is_other(ignored), is_hidden});
  }
  if (error) return in_file({"cannot list the folder: " + lower_case(error.message())}, folder);
  return entries;
}

FileStamp stamp_of(const std::filesystem::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
  return {status.st_mtim.tv_sec * std::int64_t{1'000'000'000} + status.st_mtim.tv_nsec,
          static_cast<std::uintmax_t>(status.st_size)};
}

}  // namespace sokoscope

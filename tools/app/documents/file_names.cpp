#include "tools/app/documents/file_names.h"

#include <array>

#include "core/format/formats.h"
#include "core/text/strings.h"
#include "tools/host/files.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

/// Of files that may hold moves alone.
std::vector<std::string_view> replay_extensions() {
  return {kMovesOnlyFormat.extension_list()[0], kWayFormat.extension_list()[0]};
}

fs::path without_gz(fs::path path) { return is_gzip_name(path) ? path.replace_extension() : path; }

bool is_wanted(const fs::path& relative, const std::vector<std::string>& globs) {
  const std::string name = relative.filename().string();
  if (name.starts_with("._")) return false;  // macOS leaves these beside files on foreign disks
  static const std::vector<std::string_view> kSearched = searched_extensions();
  return std::ranges::count(kSearched, extension_of(relative)) > 0 || is_included(relative, globs);
}

std::vector<fs::path> files_beside(const fs::path& path,
                                   std::span<const std::string_view> extensions) {
  std::vector<fs::path> found;
  const std::string stem = stem_path(path).string();
  for (const std::string_view extension : extensions) {
    std::string capitals(extension);
    for (char& c : capitals) c = is_letter(c) ? static_cast<char>(c - 'a' + 'A') : c;
    for (const std::string& ending :
         {std::string(extension), capitals, std::string(extension) + ".gz"}) {
      const fs::path file = stem + ending;
      // Where names are the same in any letter case, one file answers to two of these.
      const auto is_same = [&](const fs::path& other) {
        return identity_of(other) == identity_of(file);
      };
      if (is_plain_file(file) && !is_same(path) && std::ranges::none_of(found, is_same)) {
        found.push_back(file);
      }
    }
  }
  return found;
}

}  // namespace

std::string extension_of(const fs::path& path) {
  return lower_case(without_gz(path).extension().string());
}

fs::path stem_path(const fs::path& path) { return without_gz(path).replace_extension(); }

bool is_gzip_name(const fs::path& path) {
  return equals_any_case(path.extension().string(), ".gz");
}

bool is_replay_name(const fs::path& path) {
  return std::ranges::count(replay_extensions(), extension_of(path)) > 0;
}

bool is_log_name(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".log" || extension == ".trace";
}

bool is_included(const fs::path& relative, const std::vector<std::string>& globs) {
  return std::ranges::any_of(globs, [&](const std::string& glob) {
    return matches_glob(relative.filename(), glob) || matches_glob(relative, glob);
  });
}

fs::path identity_of(const fs::path& path) {
  return real_path(path).value_or(path.lexically_normal());
}

bool is_accompanying_text(const fs::path& path) {
  const std::string name = path.filename().string();
  constexpr std::array<std::string_view, 7> kWords{"readme",  "read me", "read_me", "read-me",
                                                   "license", "licence", "copying"};
  return std::ranges::any_of(kWords,
                             [&](std::string_view word) { return contains_any_case(name, word); });
}

std::vector<fs::path> files_below(const fs::path& folder, const std::vector<std::string>& globs,
                                  std::vector<Error>& errors) {
  std::vector<fs::path> found;
  for (std::vector<fs::path> pending{folder}; !pending.empty();) {
    const fs::path listed = std::move(pending.back());
    pending.pop_back();
    const Result<std::vector<FolderEntry>> entries = list_folder(listed);
    if (!entries) {
      errors.push_back(entries.error());
      continue;
    }
    for (const FolderEntry& entry : *entries) {
      fs::path path = listed / entry.name;
      if (entry.is_folder) {
        if (!entry.is_link) pending.push_back(std::move(path));  // a link could loop
      } else if (!entry.is_device && is_wanted(path.lexically_relative(folder), globs)) {
        found.push_back(std::move(path));
      }
    }
  }
  std::ranges::sort(found, [](const fs::path& a, const fs::path& b) {
    return is_naturally_before(a.generic_string(), b.generic_string());
  });
  return found;
}

std::vector<fs::path> move_files_beside(const fs::path& path) {
  return files_beside(path, replay_extensions());
}

std::vector<fs::path> level_files_beside(const fs::path& path) {
  std::vector<std::string_view> extensions = searched_extensions();
  std::erase(extensions, kWayFormat.extension_list()[0]);
  return files_beside(path, extensions);
}

}  // namespace sokoscope

#include "tools/app/project/walk.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "core/text/strings.h"
#include "tools/app/project/git_ignore.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPackages = "other people's packages";
constexpr std::string_view kBuildFolder = "build output";

/// A folder that is not the project's own work.
struct ForeignFolder {
  std::string_view names;   ///< in small letters, with commas between; empty for any
  std::string_view marker;  ///< a path from the folder that must exist too
  std::string_view reason;
};

constexpr std::array kForeignFolders{
    ForeignFolder{"node_modules,bower_components,site-packages,vendor,third_party,third-party,"
                  "thirdparty,3rdparty,pods",
                  "", kPackages},
    ForeignFolder{"__pycache__,__macosx,cmakefiles", "", kBuildFolder},
    ForeignFolder{"addons", "../project.godot", kPackages},
    ForeignFolder{"packages", "../ProjectSettings", kPackages},
    ForeignFolder{"library,temp,logs,obj", "../ProjectSettings", kBuildFolder},
    ForeignFolder{"plugins,textmesh pro,standard assets", "../../ProjectSettings", kPackages},
    ForeignFolder{"imgui", "imgui.h", kPackages},
    ForeignFolder{"glm", "glm.hpp", kPackages},
    ForeignFolder{"", "src/SDL.c", kPackages},
    ForeignFolder{"", "ncurses/curses.priv.h", kPackages},
    ForeignFolder{"", "curspriv.h", kPackages},
    ForeignFolder{"include,sdl,sdl2,sdl3", "SDL_opengl.h", kPackages},
    ForeignFolder{"", "pyvenv.cfg", kPackages},
    ForeignFolder{"", "CACHEDIR.TAG", kBuildFolder},
    ForeignFolder{"", "CMakeCache.txt", kBuildFolder},
};

std::optional<std::string_view> why_foreign(const fs::path& folder) {
  const std::string name = lower_case(folder.filename().string());
  for (const ForeignFolder& kind : kForeignFolders) {
    if (!kind.names.empty() && std::ranges::count(split(kind.names, ','), name) == 0) continue;
    // CMake may also build in the folder of the sources.
    if (kind.names.empty() && kind.reason == kBuildFolder && path_exists(folder / "CMakeLists.txt"))
      continue;
    if (kind.marker.empty() || path_exists(folder / kind.marker)) return kind.reason;
  }
  return std::nullopt;
}

class Walker {
 public:
  Walker(const fs::path& root, bool takes_all) : root_(root), takes_all_(takes_all) {}

  FolderWalk walk() && {
    for (pending_ = {root_}; !pending_.empty();) {
      const fs::path folder = std::move(pending_.back());
      pending_.pop_back();
      const Result<std::vector<FolderEntry>> entries = list_folder(folder);
      if (!entries) {
        walk_.errors.push_back(entries.error());
        continue;
      }
      for (const FolderEntry& entry : *entries) add(folder / entry.name, entry);
    }
    if (has_ignore_file_) leave_out_ignored();
    sort_naturally(walk_.files);
    std::ranges::sort(walk_.left_out, {}, &LeftOut::path);
    return std::move(walk_);
  }

 private:
  void add(fs::path path, const FolderEntry& entry) {
    if (entry.is_device || (entry.is_folder && entry.is_link)) return;  // a link could loop
    if (!takes_all_ && entry.name.starts_with('.')) {
      has_ignore_file_ |= entry.name == ".gitignore";
      if (entry.is_folder && entry.name != ".git")
        walk_.left_out.push_back({path, kHiddenFolder, true});
    } else if (!entry.is_folder) {
      walk_.files.push_back(std::move(path));
    } else if (const auto reason = takes_all_ ? std::nullopt : why_foreign(path)) {
      walk_.left_out.push_back({std::move(path), *reason, true});
    } else {
      pending_.push_back(std::move(path));
    }
  }

  void leave_out_ignored() {
    const Result<std::set<std::string>> ignored = ignored_by_git(root_);
    if (!ignored) {
      walk_.git_failure = ignored.error().message;
      return;
    }
    const std::size_t root_size = (root_ / "").generic_string().size();
    std::vector<fs::path> kept;
    std::set<std::string> used;
    for (const fs::path& file : walk_.files) {
      const std::string relative = file.generic_string().substr(root_size);
      // Git also names a folder whose files are all ignored, so the shortest path counts.
      std::size_t end = relative.find('/');
      while (end != relative.npos && !ignored->contains(relative.substr(0, end + 1)))
        end = relative.find('/', end + 1);
      const std::string match = end == relative.npos ? relative : relative.substr(0, end + 1);
      if (ignored->contains(match)) {
        used.insert(match);
      } else {
        kept.push_back(file);
      }
    }
    if (kept.empty()) return;  // whoever names a folder that ignores all of itself wants its files
    walk_.files = std::move(kept);
    for (std::string relative : used) {
      const bool is_whole_folder = relative.ends_with('/');
      if (is_whole_folder) relative.pop_back();
      walk_.left_out.push_back({root_ / path_from(relative), "ignored by git", is_whole_folder});
    }
  }

  const fs::path& root_;
  bool takes_all_;
  bool has_ignore_file_ = false;
  std::vector<fs::path> pending_;
  FolderWalk walk_;
};

}  // namespace

FolderWalk walk_folder(const fs::path& folder) { return Walker(folder, true).walk(); }

FolderWalk walk_project(const fs::path& folder) { return Walker(folder, false).walk(); }

void sort_naturally(std::vector<fs::path>& paths) {
  std::vector<std::pair<std::string, std::size_t>> keys;
  keys.reserve(paths.size());
  for (const fs::path& path : paths) keys.emplace_back(path.generic_string(), keys.size());
  std::ranges::sort(keys, is_naturally_before, &std::pair<std::string, std::size_t>::first);
  std::vector<fs::path> sorted;
  sorted.reserve(paths.size());
  for (const auto& [text, index] : keys) sorted.push_back(std::move(paths[index]));
  paths = std::move(sorted);
}

}  // namespace sokoscope

#include "tools/app/documents/unity_project.h"

#include <algorithm>
#include <unordered_map>

#include "core/format/unity/unity.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/host/files.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

/// Outside a project, the file's own folder.
fs::path unity_root_of(const fs::path& file) {
  fs::path own = absolute_path(file).parent_path();
  for (fs::path folder = own; folder.has_relative_path(); folder = folder.parent_path()) {
    const bool is_top = folder.filename() == "Assets" || folder.filename() == "Packages";
    if (is_top && !path_exists(fs::path(folder) += ".meta")) return folder.parent_path();
  }
  return own;
}

std::string bytes_if_plain(const fs::path& file) {
  Result<std::string> bytes = is_plain_file(file) ? read_bytes(file) : Error{};
  return bytes ? std::move(*bytes) : std::string();
}

}  // namespace

struct UnityProjects::Index {
  std::once_flag is_read;
  std::unordered_map<std::string, fs::path> by_guid;

  void add_folder(const fs::path& folder, bool is_deep) {
    const Result<std::vector<FolderEntry>> entries = list_folder(folder);
    if (!entries) return;
    for (const FolderEntry& entry : *entries) {
      const fs::path path = folder / entry.name;
      if (entry.is_folder && !entry.is_link && !entry.is_hidden && is_deep) add_folder(path, true);
      if (!entry.name.ends_with(".meta")) continue;
      constexpr std::string_view kKey = "\nguid: ";
      constexpr std::size_t kDigits = 32;
      const std::string meta = bytes_if_plain(path);
      const std::size_t key = meta.find(kKey);
      if (key == std::string::npos) continue;
      by_guid.try_emplace(meta.substr(key + kKey.size(), kDigits),
                          fs::path(path).replace_extension());
    }
  }
};

std::function<std::string(std::string_view)> UnityProjects::asset_finder(const fs::path& path) {
  if (format_of_file(path.filename().string()) != &kUnityFormat) return nullptr;
  const fs::path root = unity_root_of(path);
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<Index>& shared = by_root_[root];
  if (!shared) shared = std::make_shared<Index>();
  return [index = shared, root, folder = absolute_path(path).parent_path()](std::string_view guid) {
    std::call_once(index->is_read, [&] {
      index->add_folder(root, false);
      for (const char* top : {"Assets", "Packages"}) index->add_folder(root / top, true);
    });
    const auto found = index->by_guid.find(std::string(guid));
    if (found == index->by_guid.end()) return std::string();
    return found->second.lexically_relative(folder).generic_string();
  };
}

void sort_scenes_as_built(std::vector<fs::path>& files) {
  std::map<fs::path, std::vector<std::size_t>> slots_by_root;
  for (std::size_t slot = 0; slot < files.size(); ++slot) {
    if (extension_of(files[slot]) != ".unity") continue;
    slots_by_root[unity_root_of(files[slot])].push_back(slot);
  }
  for (const auto& [root, slots] : slots_by_root) {
    const std::vector<std::string> built =
        scenes_in_build(bytes_if_plain(root / "ProjectSettings" / "EditorBuildSettings.asset"));
    std::vector<std::pair<std::ptrdiff_t, fs::path>> scenes;
    for (const std::size_t slot : slots) {
      const std::string name = absolute_path(files[slot]).lexically_relative(root).generic_string();
      scenes.emplace_back(std::ranges::find(built, name) - built.begin(), files[slot]);
    }
    std::ranges::stable_sort(scenes, {}, [](const auto& scene) { return scene.first; });
    for (std::size_t at = 0; at < slots.size(); ++at) files[slots[at]] = scenes[at].second;
  }
}

Error with_unity_advice(Error error, const fs::path& path) {
  if (error.kind == ErrorKind::Binary &&
      format_of_file(path.filename().string()) == &kUnityFormat) {
    error.message =
        "Unity saved this file as binary. To have it saved as text, set Project Settings > Editor "
        "> Asset Serialization to Force Text";
  }
  return error;
}

}  // namespace sokoscope

#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

/// The Unity projects that files belong to. A project is the folder that holds `Assets`. Its
/// `.meta` files are read once, when the first GUID is asked for. Threads may share this.
class UnityProjects {
 public:
  /// The `find_asset` of the file at `path`. Null for a file that is not Unity's.
  std::function<std::string(std::string_view)> asset_finder(const std::filesystem::path& path);

 private:
  struct Index;

  std::mutex mutex_;
  std::map<std::filesystem::path, std::shared_ptr<Index>> by_root_;
};

/// Puts the scenes among `files` in the order of their projects' build settings, and those that are
/// not in the build after them. Other files keep their places.
void sort_scenes_as_built(std::vector<std::filesystem::path>& files);

/// For a file that was refused as binary, says how Unity saves it as text. Leaves other errors.
Error with_unity_advice(Error error, const std::filesystem::path& path);

}  // namespace sokoscope

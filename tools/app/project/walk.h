#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

/// A file or a folder that a search did not take.
struct LeftOut {
  std::filesystem::path path;
  std::string_view reason;  ///< a constant, such as "ignored by git"
  bool is_folder = false;
};

inline constexpr std::string_view kHiddenFolder = "hidden";

/// Each path starts with the folder that was walked. The files are in natural order.
struct FolderWalk {
  std::vector<std::filesystem::path> files;
  std::vector<LeftOut> left_out;
  std::vector<Error> errors;  ///< folders that cannot be listed

  /// Why the `.gitignore` files were not applied; empty if they were, or there are none.
  std::string git_failure;
};

/// Every plain file below `folder`. Links to folders are not followed.
FolderWalk walk_folder(const std::filesystem::path& folder);

/// The project's own files: not what is hidden or what git ignores, no build tool's folder and no
/// packages of other people. It opens none of them.
FolderWalk walk_project(const std::filesystem::path& folder);

void sort_naturally(std::vector<std::filesystem::path>& paths);

}  // namespace sokoscope

#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "core/model/result.h"

namespace sokoscope {

/// Asks git what the `.gitignore` files in and below `folder` ignore, which need not be a
/// repository. The paths are from `folder`, and those of folders end in a slash. A file that the
/// folder's repository tracks is not ignored.
///
/// Git is given an empty repository of ours and reads no configuration, so nothing in the folder
/// can make it run a program, and the answer is the same on every machine.
Result<std::set<std::string>> ignored_by_git(const std::filesystem::path& folder);

}  // namespace sokoscope

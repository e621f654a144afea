#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

struct FileRequest {
  std::string title;
  std::string hint;
  std::filesystem::path folder;              ///< to start in
  std::string name;                          ///< to suggest
  std::vector<std::string_view> extensions;  ///< with their dots; any if there are none
  bool is_saving = false;                    ///< the dialog then asks before a file is replaced
  bool takes_folder = false;                 ///< as well as a file
};

/// Shows the system's own dialog over this thread's window, and returns when it closes: with no
/// path if it was cancelled. Fails where the system has none, as Linux has not.
Result<std::optional<std::filesystem::path>> ask_system_for_file(const FileRequest& request);

}  // namespace sokoscope

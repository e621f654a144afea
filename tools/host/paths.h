#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

/// For a path that was stored, perhaps on another system. On Windows, bytes that are not UTF-8
/// would make the constructor throw; here they become U+FFFD.
std::filesystem::path path_from(std::string_view text);

// Unlike those of std::filesystem, these take paths of any length on Windows.
bool path_exists(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
bool is_plain_file(const std::filesystem::path& path);  ///< and not a device or a pipe

/// Absolute and normal, without a last separator.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Both are empty where the system does not tell.
std::filesystem::path working_folder();
std::filesystem::path home_folder();

struct FolderEntry {
  std::string name;
  bool is_folder = false;
  bool is_link = false;
  bool is_device = false;  ///< or a pipe or a socket
  bool is_hidden = false;
};

/// What a folder holds, in no order.
Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder);

/// Changes whenever the file does, or a folder's list of files. The default stands for a file that
/// is not there.
struct FileStamp {
  std::int64_t time = 0;  ///< in the system's finest unit
  std::uintmax_t size = 0;

  bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const std::filesystem::path& path);

}  // namespace sokoscope

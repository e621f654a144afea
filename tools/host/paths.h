#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

bool path_exists(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

/// Absolute and normal, without a last separator.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Both are empty where the system does not tell.
std::filesystem::path working_folder();
std::filesystem::path home_folder();

struct FolderEntry {
  std::string name;
  bool is_folder = false;
};

/// What a folder holds, but for hidden files, in no order.
Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder);

/// Changes whenever the file does. The default stands for a file that is not there.
struct FileStamp {
  std::filesystem::file_time_type time;
  std::uintmax_t size = 0;

  bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const std::filesystem::path& path);

}  // namespace sokoscope

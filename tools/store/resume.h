#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/result.h"
#include "tools/io/user_folders.h"
#include "tools/store/loaded.h"

namespace sokoscope {

/// Where the user was, for the next start. Paths are stored absolute.
struct Resume {
  static constexpr int kMostRecentFiles = 10;

  std::vector<std::filesystem::path> open_files;  ///< files and folders
  std::filesystem::path current_file;
  int level = 1;       ///< in `current_file`, from 1
  std::string mode;    ///< a word of the window's choice
  std::string game;    ///< the game in progress as `.way` text; empty if there is none
  double seconds = 0;  ///< spent on that game
  std::vector<std::filesystem::path> recent_files;  ///< the latest first

  /// Puts `path` first among the recent files.
  void note_recent(const std::filesystem::path& path);

  bool operator==(const Resume&) const = default;
};

Loaded<Resume> load_resume(const std::filesystem::path& folder = data_folder());

/// Atomic, so it may be called every few seconds. Makes the folder if need be.
Result<> save_resume(const Resume& resume, const std::filesystem::path& folder = data_folder());

}  // namespace sokoscope

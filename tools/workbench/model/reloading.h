#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "core/model/level.h"
#include "tools/app/documents/level_file.h"
#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Differs whenever the file does. The default stands for a file that is not there.
struct FileStamp {
  std::filesystem::file_time_type time;
  std::uintmax_t size = 0;

  bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const std::filesystem::path& path);

/// Polls the open files, since a watch by the system misses network folders.
struct Watch {
  static constexpr double kInterval = 0.4;

  struct Entry {
    FileStamp read;
    FileStamp seen;  ///< a file is read only once it has stood still for a round
  };

  /// Where the user was before a reload. It holds until they move, so a half-saved file in between
  /// costs them nothing.
  struct Bearings {
    std::filesystem::path file;
    int index = 0;
    Level game;  ///< with the branches as its lists
    int branch = 0;
    int frame = 0;
    int revision = -1;  ///< of the session
  };

  std::map<std::filesystem::path, Entry> entries;
  Bearings bearings;
  std::size_t next_file = 0;
  double polled_at = 0;
  Job reading;

  void note(const std::filesystem::path& path, FileStamp stamp) { entries[path] = {stamp, stamp}; }
};

/// The file is there, and does not hold the text with this fingerprint: saving would erase
/// somebody's changes.
bool differs_on_disk(const LevelFile& file, const std::string& fingerprint);

/// Reads again what has changed on disk, and stays on the same level and frame.
void watch_files(Workbench& workbench);

}  // namespace sokoscope

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/result.h"
#include "core/trace/options.h"
#include "tools/app/store/loaded.h"
#include "tools/host/folders.h"

namespace sokoscope {

/// Where the user was, for the next start. Paths are stored absolute.
struct Resume {
  static constexpr int kMostRecentFiles = 10;

  struct File {
    std::filesystem::path path;
    std::string legend;          ///< that it was read with
    std::string encoding;        ///< empty where it was guessed
    std::filesystem::path pack;  ///< of a replay: the file of the level that it belongs to
    int level = 0;               ///< in `pack`, from 1
    std::string pairs{};         ///< "xy" or "rc", where the user had to say
    std::string rules{};         ///< the keys that the user gave

    bool operator==(const File&) const = default;
  };

  /// Moves that are in no file of the user's.
  struct Game {
    std::string way;               ///< as `.way` text
    std::filesystem::path source;  ///< the replay that it has gone on from, if any
    std::string fingerprint;       ///< of that replay's text
    double seconds = 0;            ///< spent on it
    bool has_seen_solver = false;

    bool operator==(const Game&) const = default;
  };

  std::vector<File> open_files;
  std::filesystem::path current_file;
  int level = 1;  ///< in `current_file`, from 1
  int frame = 0;
  std::string mode;                          ///< a word of the window's choice
  std::optional<trace::TraceOptions> trace;  ///< where `current_file` is a game's log
  std::vector<Game> games;                   ///< the latest last
  bool shows_last_game = false;
  std::vector<std::filesystem::path> recent_files;  ///< the latest first

  /// Puts `path` first among the recent files.
  void note_recent(const std::filesystem::path& path);

  bool operator==(const Resume&) const = default;
};

/// A stored legend; none where the text is empty or cannot be read.
Legend legend_or_none(std::string_view text);

Loaded<Resume> load_resume(const std::filesystem::path& folder = data_folder());

/// Atomic, so it may be called every few seconds. Makes the folder if need be. `earlier` are the
/// games as this program last read or wrote them. Only what it has changed since then is changed in
/// the file, so the games of another running copy stay.
Result<> save_resume(const Resume& resume, const std::filesystem::path& folder = data_folder(),
                     const std::vector<Resume::Game>& earlier = {});

}  // namespace sokoscope

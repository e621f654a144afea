#pragma once

#include <filesystem>
#include <list>
#include <map>
#include <optional>

#include "core/debug/trace/options.h"
#include "tools/app/documents/open.h"
#include "tools/workbench/model/background.h"
#include "tools/workbench/model/view.h"

namespace sokoscope {

struct Opening {
  std::list<Job> jobs;
  TraceOptions trace_options;  ///< of the log that was opened last

  std::map<std::filesystem::path, std::string> named_encodings;  ///< for reading a file again

  bool is_busy() const;
};

struct OpenRequest {
  std::vector<std::filesystem::path> paths;
  Legend legend;
  std::string encoding;               ///< guessed if empty
  std::optional<TraceOptions> trace;  ///< read the first path as a game's log, whatever it holds
  /// Empty, or all of `paths`: they are then packs or replays whatever they look like, and each is
  /// read in its own way.
  std::map<std::filesystem::path, LoadOptions> known_packs;
  std::optional<int> level;  ///< from 1
  std::optional<int> frame;
  bool is_recent = true;  ///< the user chose it, so it goes among the recent files
  Command then;           ///< afterwards, even if nothing could be opened
};

/// Adds packs, replays and folders to the library, or opens a game's log, and shows the first. What
/// cannot be read is complained of and changes nothing.
void open(Workbench& workbench, OpenRequest request);

/// The same for text from the clipboard.
void open_text(Workbench& workbench, const std::string& text, const Legend& legend = {});

/// Reads the current file again, by a legend or in an encoding that the user is asked for.
void reopen_with_legend(Workbench& workbench);
void reopen_in_encoding(Workbench& workbench);

/// Adds a pack of one level that is in no file.
LevelId add_loose_level(Workbench& workbench, const std::string& name, Level level);

/// Makes a level of the frame that a trace shows.
void play_from_frame(Workbench& workbench, Mode mode);

/// `stem`, numbered if an open file has that name. Only files on disk have absolute paths.
std::string unused_name(const Workbench& workbench, const std::string& stem);

}  // namespace sokoscope

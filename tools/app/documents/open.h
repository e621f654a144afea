#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "tools/app/documents/level_file.h"
#include "tools/app/logs/log_follower.h"
#include "tools/app/search/folder_search.h"

namespace sokoscope {

/// What a named file is taken for. Those that are found in a folder are always packs or replays.
enum class ReadAs : std::uint8_t {
  Levels,   ///< a pack or a replay, whatever it looks like
  Content,  ///< a game's log if it looks like one or is named `.log` or `.trace`, else levels
  Log,
};

struct LoadOptions {
  Legend legend;                     ///< if empty, that of the nearest `sokoscope.toml`
  std::string encoding;              ///< guessed if empty
  std::vector<std::string> include;  ///< globs for more files of a folder
  bool use_settings = true;          ///< look for `sokoscope.toml`
  std::vector<std::string> reader;   ///< a command that prints a file's levels; see run_reader.h
  ReadAs read_as = ReadAs::Levels;
  trace::TraceOptions trace;            ///< for a log; `legend` serves where it has none
  PairOrder pairs = PairOrder::Either;  ///< if Either, that of the nearest `sokoscope.toml`
  bool infers_legend = false;  ///< works one out from the files that the usual symbols do not fit
  MoveSpelling directions;     ///< if empty, those of the nearest `sokoscope.toml`
  std::filesystem::path
      output{};  ///< of this run, a file or a folder; a folder search leaves it out

  std::string rules{};  ///< as `Ruleset::with` takes them; they go before a file's own

  SearchProgress progress{};
  bool looks_past_include = false;  ///< a search also takes what `sokoscope.toml` does not name

  /// From a legend's text, or kAutoLegend.
  Result<> set_legend(std::string_view text);

  /// Adds to the keys that are set already.
  Result<> set_rules(std::string_view text);
};

struct LogFile {
  std::filesystem::path path;
  LogReading reading;
  std::shared_ptr<const trace::Trace> trace;

  /// Goes on from where the file ended. Null for pasted text and for a pipe.
  std::shared_ptr<LogFollower> follower;
};

/// A text that can be read, or read better, once the user has said what its values mean.
struct TextNeedingLegend {
  std::filesystem::path path;
  std::string text;
  bool is_log = false;
  ReadOptions options;          ///< that it was read with
  std::vector<Legend> fitting;  ///< the legends that fit it best, if any do
};

struct LoadedFiles {
  std::vector<LevelFile> files;
  std::vector<Error> errors;  ///< one bad file hides no other
  std::vector<LogFile> logs;
  std::vector<TextNeedingLegend> needing_legend;  ///< among `errors` too; not for ReadAs::Levels
  SearchNotes search;
};

/// Files and folders, with the moves-only files that stand beside their levels. Each file is read
/// from the disk once.
LoadedFiles load_files(const std::vector<std::filesystem::path>& paths,
                       const LoadOptions& options = {});

/// The same for UTF-8 text that is in no file.
LoadedFiles load_text(const std::string& name, std::string text, const LoadOptions& options = {});

/// One pack or replay, with nothing beside it.
Result<LevelFile> load_file(const std::filesystem::path& path, const LoadOptions& options = {});

/// One pack or replay from UTF-8 text that is in no file.
Result<LevelFile> file_from_text(const std::string& name, std::string text,
                                 const Legend& legend = {});

}  // namespace sokoscope

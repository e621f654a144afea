#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/app/documents/file_set.h"
#include "tools/app/documents/open.h"
#include "tools/cli/parsing/arguments.h"

namespace sokoscope {

/// `--legend`, `--encoding` and their like, which every command takes that reads levels.
void declare_reading(Arguments& arguments, LoadOptions& options);

/// Those of them that a project file keeps for each group of files: legend, rules and pairs.
void declare_board_reading(Arguments& arguments, LoadOptions& options);

void declare_include(Arguments& arguments, LoadOptions& options);

/// `--reader`, for those commands that read no log.
void declare_reader(Arguments& arguments, LoadOptions& options);

/// `load_files`, with a bar while a folder is searched.
LoadedFiles load_with_progress(const std::vector<std::filesystem::path>& paths,
                               LoadOptions options);

/// On standard error, what a search found and left out. A plain folder of packs needs no word.
void tell_search(const LoadedFiles& loaded);

/// The levels that a command is given: `PATH...`, `--level`, `--include` and the options above.
class Inputs {
 public:
  /// Where `paths` are optional, none stands for the folder of the nearest `sokoscope.toml`.
  explicit Inputs(Arguments& arguments, Arguments::Need paths = Arguments::Need::Optional);

  /// For a command that has taken these from its arguments in another way.
  Inputs(std::vector<std::string> paths, LoadOptions how, std::optional<int> only_level)
      : options(std::move(how)), level(only_level), paths_(std::move(paths)) {}

  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;

  /// After parsing. Errors and doubts go to standard error. False where there is nothing to judge:
  /// no file could be read, or none has the level that was asked for.
  bool load();

  /// Counts each file without a level as an error, for commands that have no findings to say so.
  /// One that may hold anything gets a warning. False where there is no level at all.
  bool require_levels();

  void add_error(Error error);

  /// For commands that have no findings: `lint` would fail for lines that were not read.
  bool has_unread_board() const;

  /// Those of `files` that `--level` leaves.
  std::vector<LevelId> chosen_levels() const;

  LoadOptions options;
  std::optional<int> level;
  FileSet files;
  SearchNotes search;
  bool has_findings = false;  ///< the command reports unread lines itself, so `load` does not
  bool is_for_game = false;  ///< a game's own code will judge the levels, and report its own doubts
  std::vector<Error> errors;

 private:
  std::vector<std::string> paths_;
};

}  // namespace sokoscope

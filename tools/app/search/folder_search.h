#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tools/app/documents/found_file.h"
#include "tools/app/project/project_settings.h"
#include "tools/app/project/walk.h"

namespace sokoscope {

/// What a search has to tell besides the levels.
struct SearchNotes {
  std::vector<std::filesystem::path> folders;  ///< that were searched
  bool is_project = false;                     ///< one has source code or scenes

  /// What was not looked into, and files whose levels are not taken for the game's.
  std::vector<LeftOut> left_out;
  std::vector<std::filesystem::path> with_levels;  ///< the latter

  /// Grids and scenes that could not be read, and need not be levels. They fail no run.
  std::vector<Error> not_read;

  std::string git_failure;  ///< as FolderWalk has it
};

/// Told how many files of a folder have been looked at. False ends the search.
using SearchProgress = std::function<bool(int done, int total)>;

struct FolderQuery {
  std::filesystem::path folder;
  std::vector<std::string> include;  ///< globs of files to take, whatever they hold
  bool has_reader = false;           ///< a program reads the files, so their content says nothing
  SearchProgress progress;
  bool looks_past_include = false;  ///< of the settings

  std::function<const Result<ProjectSettings>&(const std::filesystem::path&)> settings_for;

  /// The whole file, or its text where that is given.
  std::function<FirstReading(const std::filesystem::path&, Origin, const DecodedText*)> read;
  std::function<Result<DecodedText>(const std::filesystem::path&, std::string bytes)> decode;
};

struct FoundFile {
  FirstReading reading;
  FoundSigns signs;
};

struct FolderFinds {
  std::vector<FoundFile> files;  ///< in natural order

  /// The game's own code, with or without levels, and no tests. It may say what symbols mean.
  std::vector<std::filesystem::path> source_files;

  std::vector<std::string> matched;  ///< those of FolderQuery::include that match a file
  std::vector<Error> errors;
};

/// The files of a folder that hold its levels, or should and cannot be read, whatever their names.
/// Adds to `notes`.
FolderFinds search_folder(const FolderQuery& query, SearchNotes& notes);

}  // namespace sokoscope

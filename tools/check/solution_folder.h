#pragma once

#include <filesystem>
#include <set>

#include "tools/check/run.h"

namespace sokoscope {

/// The folder of `--write-solutions`: it keeps what one run found for the next.
class SolutionFolder {
 public:
  /// Makes the folder if need be, and adds to `files` those of its replays that solve a level of
  /// theirs. The others are out of date, and are neither judged nor trusted.
  static Result<SolutionFolder> open(const std::filesystem::path& path, FileSet& files);

  /// Writes a Solved result as `STEM-N.way`. A replay of the same board gets one more list; a file
  /// that is in use or is none of this pack's keeps its name, and another is chosen.
  Result<> save(const FileSet& files, const LevelResult& result);

 private:
  std::filesystem::path path_;
  std::set<std::filesystem::path> out_of_date_;  ///< replays whose board no level of the run has
};

}  // namespace sokoscope

#pragma once

#include <filesystem>
#include <map>

#include "tools/app/check/run.h"

namespace sokoscope {

/// The folder of `--write-solutions`: it keeps what one run found for the next.
class SolutionFolder {
 public:
  /// Makes the folder if need be, and adds to `files` those of its replays that solve a level of
  /// theirs. The others are out of date, and are neither judged nor trusted.
  static Result<SolutionFolder> open(const std::filesystem::path& path, FileSet& files);

  /// Writes a Solved result as `STEM-N.way`, or over the level's own solution that is out of date.
  /// A replay of the same board gets one more list; for any other file, another name is chosen.
  Result<> save(const FileSet& files, const LevelResult& result);

 private:
  std::filesystem::path path_;
  std::map<LevelId, LevelFile> out_of_date_;  ///< our own proofs of boards since edited
};

}  // namespace sokoscope

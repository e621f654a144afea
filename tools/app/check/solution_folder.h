#pragma once

#include <filesystem>
#include <map>

#include "tools/app/check/run.h"

namespace sokoscope {

/// The folder of `--write-solutions`: it keeps what one run found for the next.
class SolutionFolder {
 public:
  /// Makes the folder if need be, and adds to `files` those of its replays that solve a level of
  /// theirs. The others are out of date, and are neither judged nor trusted. Where a game's own
  /// code is to tell which these are, all are added that have their level's board.
  static Result<SolutionFolder> open(const std::filesystem::path& path, FileSet& files,
                                     bool is_for_game = false);

  /// Writes a Solved result as `STEM-N.way`, or over the level's own solution that is out of date.
  /// A replay of the same board gets one more list; for any other file, another name is chosen.
  Result<> save(const FileSet& files, const LevelResult& result);

 private:
  std::filesystem::path path_;
  bool is_for_game_ = false;
  std::map<LevelId, LevelFile> out_of_date_;  ///< our own proofs that may no longer hold
};

}  // namespace sokoscope

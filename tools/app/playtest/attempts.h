#pragma once

#include "core/playtest/attempts.h"
#include "tools/app/documents/file_set.h"

namespace sokoscope {

/// The lists of `level`, which is of a replay or a tester's file, under the tester's name or else
/// the file's.
PlayRecord play_record_of(const LevelFile& file, const Level& level);

/// The attempts at a level: those of testers' files, and one for each other replay that is attached
/// to it. `AttemptLine::list` is an index into `files.lists_of(id)`.
std::vector<Attempt> attempts_of(const FileSet& files, LevelId id);

inline PlayCount count_plays(const FileSet& files, LevelId id) {
  return count_plays(attempts_of(files, id));
}

/// Says, for each level of a tester's file, that its board is no longer in the pack.
std::vector<Error> outdated_attempts(const FileSet& files);

}  // namespace sokoscope

#pragma once

#include <string>
#include <vector>

#include "core/lint/fix.h"
#include "tools/app/check/run.h"

namespace sokoscope {

struct LevelRepair : Repair {
  LevelId level;
};

/// What `lint --fix` would do to a FileSet. Nothing is written yet.
struct FixPlan {
  struct Change {
    int file = 0;
    LevelFile after;
  };

  std::vector<LevelRepair> repairs;
  std::vector<Change> changes;
  std::vector<Error> errors;
};

/// A replay's board is a record of what was played, and is never repaired. Nor is a level with
/// doubts, which may not be the one that the game has.
FixPlan plan_fixes(const FileSet& files, const RunOptions& options, bool normalises_symbols);

/// Writes the plan's files, and puts them in `files`. A file that cannot be written, or has changed
/// since it was read, moves to the plan's errors, and its repairs are dropped.
void apply_fixes(FixPlan& plan, FileSet& files);

/// The hunks of a unified diff between two packs that differ only within their levels.
std::string diff_hunks(const Pack& before, const Pack& after);

/// The same for any two texts.
std::string diff_hunks(std::string_view before, std::string_view after);

}  // namespace sokoscope

#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "tools/app/documents/file_set.h"
#include "tools/app/review/level_review.h"
#include "tools/app/solve/budget.h"

namespace sokoscope {

/// A finding in a FileSet.
struct Problem : Finding {
  int file = 0;                  ///< that `place` is in: for a broken list, the file that holds it
  std::optional<LevelId> level;  ///< that `cells` are on; none for a finding about a whole file
  Evidence evidence{};
};

enum class Status : std::uint8_t { Solved, Unsolvable, Unknown, Invalid };

std::string_view name_of(Status status);

/// The verdict of a level that lint did not find sound.
Status status_of(Soundness soundness);

/// Whether one level can be solved.
struct LevelResult {
  LevelId level;
  Status status = Status::Unknown;
  std::string solution;  ///< LURD, pushes in capitals; its length is the number of moves
  int pushes = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
  bool is_stored = false;              ///< the solution is one of the level's lists
  std::string reason;                  ///< why it is not Solved
  Shortage shortage = Shortage::None;  ///< the limit that left it Unknown; Stopped is that of time
};

/// The reason of a level whose search was stopped from outside.
inline constexpr std::string_view kInterrupted = "the search was interrupted";

struct Report {
  int levels = 0;  ///< that were judged
  int solutions_verified = 0;
  std::vector<Problem> problems;     ///< by file and level
  std::vector<LevelResult> results;  ///< by file and level; none from `lint_files`
  std::vector<LevelId> judged;       ///< in order
  bool interrupted = false;
  std::vector<LevelReview> reviews;  ///< as `judged`, or none; see RunOptions::depth

  int count(Severity severity) const;
};

/// Part `index`, from 1, of `count`: every count-th level of the run.
struct Shard {
  int index = 1;
  int count = 1;
};

/// How much a run tells of each level, besides its findings.
enum class RunDepth : std::uint8_t {
  Faults,
  Difficulty,  ///< `Report::reviews` too, though only with the difficulty
  Review,      ///< all of those, and the rules of Stage::Review are on
};

struct RunOptions {
  int jobs = 1;                     ///< 0 for one a core
  std::vector<std::string> select;  ///< if any, only these rules are shown, even those that are off
  std::vector<std::string> ignore;
  LintSettings overrides;    ///< win over each file's own settings
  std::optional<int> level;  ///< only the level with this number, in each file
  Shard shard;
  RunDepth depth = RunDepth::Faults;
};

/// The file's own settings under those of the run.
LintSettings settings_in_run(const LevelFile& file, const RunOptions& options);

struct SearchOptions {
  SearchBudget budget;  ///< for each level
  Objective objective = Objective::AnySolution;
  bool trust_stored = true;  ///< a stored solution spares the search, unless the best is asked for
  bool allow_unproven = false;

  /// For a review's proof of the fewest pushes, where the budget has no nodes of its own.
  std::optional<std::uint64_t> proof_nodes = kQuickReviewNodes;
};

/// Told of each level as it is finished, in any order, from the workers but never by two at once.
/// `total` is how many levels the run has.
using OnLevel =
    std::function<void(const LevelResult& result, const std::vector<Problem>& problems, int total)>;

/// The report is the same for any number of jobs. Once stopped, it is of the levels done so far.
Report lint_files(const FileSet& files, const RunOptions& options = {},
                  const std::stop_token& stop = {});

/// Lint, then stored solutions, then the solver. Once stopped, the levels that still need a search
/// are Unknown. A review that selects only rules which need no search runs none, and has no
/// results.
Report check_files(const FileSet& files, const RunOptions& options, const SearchOptions& search,
                   const std::stop_token& stop = {}, const OnLevel& on_level = {});

}  // namespace sokoscope

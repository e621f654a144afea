#pragma once

#include <functional>

#include "core/edit/solutions.h"
#include "tools/app/check/run.h"

namespace sokoscope {

/// A level to find the best solutions of.
struct BestTask {
  Grid grid;
  BestSolutions known;
  bool may_search = true;  ///< for a first solution, where none is known
  std::string doubt{};     ///< of the level, which then has no solution that is proven
};

/// The level with what its own lists and its replays already prove.
BestTask best_task_of(const FileSet& files, LevelId id);

struct BestResult {
  BestSolutions best;  ///< never longer than those that were known
  std::string reason;  ///< why it is empty
};

/// Told of each level as it is finished, from the workers but never by two at once.
using OnBestProgress = std::function<void(int done, int total)>;

/// Solves and shortens each level within `budget`, on `jobs` threads (0 for one a core). Once
/// stopped, it gives the best that it has of each.
std::vector<BestResult> find_best_solutions(std::span<const BestTask> tasks,
                                            const SearchBudget& budget, int jobs,
                                            const std::stop_token& stop = {},
                                            const OnBestProgress& on_progress = {});

}  // namespace sokoscope

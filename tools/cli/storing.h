#pragma once

#include "tools/app/solve/store_solutions.h"
#include "tools/cli/inputs.h"
#include "tools/cli/reports/outcome.h"

namespace sokoscope {

// `--store`, which solve and optimize share.

/// Counts each file that cannot hold solutions as an error, and says whether there was none.
bool can_store(Inputs& inputs);

/// Shortens the solutions of `tasks`, one for each of `ids`, with a progress bar, and saves them.
/// After Ctrl+C it saves what it has. A file that cannot be saved is an error of `inputs`.
StoreReport shorten_and_store(Inputs& inputs, std::span<const LevelId> ids,
                              std::span<const BestTask> tasks, const SearchBudget& budget,
                              int jobs);

}  // namespace sokoscope

#pragma once

#include "tools/app/solve/best_solutions.h"

namespace sokoscope {

/// Fails where lists cannot be saved in the file. Ask before the search, which may be long.
Result<> check_holds_solutions(const LevelFile& file);

struct StoredSolutions {
  std::vector<LevelId> changed;  ///< in order
  std::vector<LevelId> unsaved;  ///< likewise: those that would have changed, but for an error
  std::vector<Error> errors;     ///< one for each file that was left as it is
};

/// Saves `results`, one for each of `ids` in order, in the levels' own files, by
/// `with_best_solutions`. A file in which nothing changes is not written.
StoredSolutions store_solutions(const FileSet& files, std::span<const LevelId> ids,
                                std::span<const BestResult> results);

}  // namespace sokoscope

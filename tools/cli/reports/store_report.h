#pragma once

#include "tools/app/solve/best_solutions.h"

namespace sokoscope {

class JsonObjectText;
struct Outcome;

/// What `--store` did.
struct StoreReport {
  struct Entry : BestResult {
    LevelId level;
    bool is_changed = false;  ///< in its file
    bool is_unsaved = false;  ///< it would have been, but the file could not be saved
  };

  std::vector<Entry> entries;
  bool interrupted = false;
};

/// A line for each level that has a solution or a reason to have none, and the sum.
std::string store_text(const Outcome& outcome, const StoreReport& report);

/// Adds the member "stored".
void add_store_json(const FileSet& files, const StoreReport& report, JsonObjectText& json);

}  // namespace sokoscope

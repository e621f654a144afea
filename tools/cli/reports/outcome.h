#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/app/check/fix_files.h"
#include "tools/app/search/folder_search.h"
#include "tools/cli/console.h"
#include "tools/cli/reports/store_report.h"

namespace sokoscope {

/// All that a report shows of a run.
struct Outcome {
  const FileSet& files;
  Report report;
  bool has_findings = true;  ///< all but solve
  bool has_results = false;  ///< all but lint
  bool is_review = false;
  std::optional<std::vector<LevelRepair>> repairs;  ///< where they were asked for
  std::optional<std::string> diff;                  ///< where they are only shown
  std::vector<Error> errors;                        ///< what could not be judged
  ExitStatus status = ExitStatus::Passed;
  std::optional<StoreReport> stored;  ///< where that was asked for
  const SearchNotes* search = nullptr;

  std::string path_of(int file) const { return files.files()[file].path.string(); }

  /// `level 3 "Corner"`, not yet made printable.
  std::string name_of_level(LevelId id) const;

  /// The level's name before the message, for reports that have no other place for it.
  std::string full_message(const Problem& problem) const;

  /// What the problem's cells are on: for a broken list, the position where it ends.
  Grid grid_of(const Problem& problem) const;

  /// "155 levels, 155 solved: 1 error, 2 warnings".
  std::string summary() const;

  /// The lists of the level that `grid_of` was last asked about, as one level may have very many.
  mutable std::pair<std::optional<LevelId>, std::vector<StoredList>> last_lists;
};

// One format a file.
std::string text_report(const Outcome& outcome, const Pen& pen);
std::string json_report(const Outcome& outcome);
std::string sarif_report(const Outcome& outcome);
std::string github_report(const Outcome& outcome);
std::string html_report(const Outcome& outcome);

/// Says what a SARIF report leaves out; empty where it is whole.
std::string sarif_omission(const Report& report);

}  // namespace sokoscope

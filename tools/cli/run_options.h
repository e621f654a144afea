#pragma once

#include <optional>
#include <string>

#include "tools/app/check/run.h"
#include "tools/cli/inputs.h"
#include "tools/cli/reports/outcome.h"

namespace sokoscope {

// What lint, solve and check share.

inline constexpr int kMostJobs = 1024;

void declare_jobs(Arguments& arguments, int& jobs);

/// `--jobs` and `--shard`.
void declare_work(Arguments& arguments, RunOptions& options);

struct LintChoices {
  bool is_strict = false;
  std::string format = "text";
  std::string output;  ///< standard output if empty
};

/// The choice of rules, the size limits, `--strict`, and the format and place of the report.
void declare_linting(Arguments& arguments, RunOptions& options, LintChoices& choices);

/// What the help says of each limit.
struct BudgetHelp {
  std::string seconds;
  std::string nodes;
  std::string memory;
};

/// `--time-limit`, `--node-limit` and `--memory-limit`.
void declare_budget(Arguments& arguments, SearchBudget& budget, const BudgetHelp& help);

struct SearchChoices {
  SearchOptions options;
  std::string solutions_folder;
  std::vector<std::string> game;  ///< the program that makes the moves; none for our own rules
};

/// `--game`.
void declare_game(Arguments& arguments, std::vector<std::string>& command);

/// The limits, `--optimal` and `--write-solutions`.
void declare_searching(Arguments& arguments, SearchChoices& choices);

/// `check_files` with a progress bar, Ctrl+C and `--write-solutions`. None where the folder for
/// those cannot be made, or the game does not start.
std::optional<Report> search_with_progress(Inputs& inputs, const RunOptions& options,
                                           const SearchChoices& choices);

/// Writes the report of lint or check, and gives the exit status.
ExitStatus conclude(Outcome outcome, Inputs& inputs, const LintChoices& choices);

}  // namespace sokoscope

#include <algorithm>

#include "tools/cli/commands/commands.h"
#include "tools/cli/run_options.h"

namespace sokoscope {

ExitStatus run_solve(Arguments& arguments) {
  Inputs inputs(arguments);
  RunOptions options;
  SearchChoices searching{.options = {.trust_stored = false}};
  bool is_json = false;
  declare_searching(arguments, searching);
  declare_work(arguments, options);
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;
  if (!inputs.load() || !inputs.require_levels()) return ExitStatus::Refused;

  options.level = inputs.level;
  std::optional<Report> report = search_with_progress(inputs, options, searching);
  if (!report) return ExitStatus::Refused;
  Outcome outcome{.files = inputs.files,
                  .report = std::move(*report),
                  .has_findings = false,
                  .has_results = true,
                  .errors = inputs.errors};
  const std::vector<LevelResult>& results = outcome.report.results;
  if (std::ranges::count(results, Status::Solved, &LevelResult::status) < std::ssize(results)) {
    outcome.status = ExitStatus::Failed;
  }
  if (!inputs.errors.empty() || outcome.report.interrupted) outcome.status = ExitStatus::Refused;
  print(is_json ? json_report(outcome) : text_report(outcome, Pen::for_output()));
  return outcome.status;
}

}  // namespace sokoscope

#include "tools/cli/commands/commands.h"
#include "tools/cli/run_options.h"

namespace sokoscope {

ExitStatus run_check(Arguments& arguments) {
  Inputs inputs(arguments);
  inputs.has_findings = true;
  RunOptions options;
  LintChoices linting;
  SearchChoices searching;
  declare_linting(arguments, options, linting);
  declare_searching(arguments, searching);
  arguments.flag("--allow-unproven", searching.options.allow_unproven,
                 "Only warn of a level whose search ran out");
  declare_work(arguments, options);
  if (const auto status = arguments.parse()) return *status;
  if (!inputs.load()) return ExitStatus::Refused;

  options.level = inputs.level;
  std::optional<Report> report = search_with_progress(inputs, options, searching);
  if (!report) return ExitStatus::Refused;
  return conclude({.files = inputs.files, .report = std::move(*report), .has_results = true},
                  inputs, linting);
}

}  // namespace sokoscope

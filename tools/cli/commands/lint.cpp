#include <fmt/core.h>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/text/files.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/run_options.h"

namespace sokoscope {
namespace {

std::string diff_of(const FileSet& files, const FixPlan& plan) {
  std::string diff;
  for (const FixPlan::Change& change : plan.changes) {
    diff += fmt::format("--- {0}\t\n+++ {0}\t\n", printable(change.after.path.string()));
    diff += diff_hunks(*files.files()[change.file].pack, *change.after.pack);
  }
  return diff;
}

/// Tabs and line ends stay as they are, so that `patch` takes it.
void print_diff(std::string_view diff) {
  while (!diff.empty()) {
    const std::size_t end = std::min(diff.find_first_of("\t\r\n"), diff.size() - 1);
    const bool overwrites = diff[end] == '\r' && !diff.substr(end).starts_with("\r\n");
    print(printable(diff.substr(0, end)) +
          (overwrites ? std::string("\\r") : std::string(1, diff[end])));
    diff.remove_prefix(end + 1);
  }
}

}  // namespace

ExitStatus run_lint(Arguments& arguments) {
  Inputs inputs(arguments);
  inputs.has_findings = true;
  RunOptions options;
  LintChoices linting;
  bool fixes = false;
  bool shows_diff = false;
  bool keeps_symbols = false;
  declare_linting(arguments, options, linting);
  arguments.flag("--fix", fixes, "Make the safe repairs, in place");
  arguments.flag("--diff", shows_diff, "Show those repairs as a diff, and write nothing");
  arguments.flag("--keep-symbols", keeps_symbols,
                 "When repairing, keep symbols such as - for floor and b for a box");
  declare_work(arguments, options);
  if (const auto status = arguments.parse()) return *status;
  if ((fixes || shows_diff) && options.shard.count > 1) {
    return refuse(
        {"--fix and --diff work on whole files, so they cannot be combined with --shard"});
  }
  if (!inputs.load()) return ExitStatus::Refused;

  options.level = inputs.level;
  Outcome outcome{.files = inputs.files};
  if (fixes || shows_diff) {
    FixPlan plan = plan_fixes(inputs.files, options, !keeps_symbols && options.select.empty());
    if (shows_diff) {
      outcome.diff = diff_of(inputs.files, plan);
      if (linting.format == "text") print_diff(*outcome.diff);
    } else {
      apply_fixes(plan, inputs.files);
    }
    for (Error& error : plan.errors) inputs.add_error(std::move(error));
    outcome.repairs = std::move(plan.repairs);
  }
  outcome.report = lint_files(inputs.files, options, InterruptWatch().token());
  return conclude(std::move(outcome), inputs, linting);
}

}  // namespace sokoscope

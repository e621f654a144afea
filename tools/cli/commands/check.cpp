#include <algorithm>
#include <utility>

#include "tools/app/review/reviewer.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/run_options.h"

namespace sokoscope {

namespace {

/// Rating takes far longer than checking, so the page of a larger run charts pushes.
constexpr std::size_t kMostLevelsRatedForPage = 1'000;

ExitStatus check_to_depth(Arguments& arguments, RunDepth depth) {
  Inputs inputs(arguments);
  inputs.has_findings = true;
  RunOptions options{.depth = depth};
  LintChoices linting;
  SearchChoices searching;
  declare_linting(arguments, options, linting);
  declare_searching(arguments, searching);
  if (depth == RunDepth::Faults) declare_game(arguments, searching.game);
  arguments.flag("--allow-unproven", searching.options.allow_unproven,
                 "Make it a warning, not an error, if a search hits its limit");
  declare_work(arguments, options);
  double& seconds = searching.options.budget.seconds;
  const double usual_seconds = std::exchange(seconds, 0);
  if (const auto status = arguments.parse()) return *status;
  if (seconds > 0) {
    searching.options.proof_nodes.reset();  // whoever gives a time limit is willing to wait for it
  } else {
    seconds = usual_seconds;
  }
  if (!inputs.load()) return ExitStatus::Refused;

  options.level = inputs.level;
  if (linting.format == "html" && searching.game.empty() &&
      inputs.chosen_levels().size() <= kMostLevelsRatedForPage) {
    options.depth = std::max(depth, RunDepth::Difficulty);
  }
  std::optional<Report> report = search_with_progress(inputs, options, searching);
  if (!report) return ExitStatus::Refused;
  return conclude({.files = inputs.files,
                   .report = std::move(*report),
                   .has_results = !is_review_without_search(options),
                   .is_review = depth == RunDepth::Review},
                  inputs, linting);
}

}  // namespace

ExitStatus run_check(Arguments& arguments) { return check_to_depth(arguments, RunDepth::Faults); }

ExitStatus run_review(Arguments& arguments) { return check_to_depth(arguments, RunDepth::Review); }

}  // namespace sokoscope

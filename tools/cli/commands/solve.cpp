#include <algorithm>

#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/run_options.h"
#include "tools/cli/storing.h"

namespace sokoscope {
namespace {

StoreReport store_results(Inputs& inputs, const Report& report, SearchBudget budget, int jobs) {
  std::vector<LevelId> ids;
  std::vector<BestTask> tasks;
  for (const LevelResult& result : report.results) {
    ids.push_back(result.level);
    BestTask& task = tasks.emplace_back(best_task_of(inputs.files, result.level));
    task.known.offer(result.solution);
    task.may_search = false;
  }
  if (report.interrupted) budget.seconds = 0;
  return shorten_and_store(inputs, ids, tasks, budget, jobs);
}

}  // namespace

ExitStatus run_solve(Arguments& arguments) {
  Inputs inputs(arguments);
  RunOptions options;
  SearchChoices searching{.options = {.trust_stored = false}};
  bool stores = false;
  bool is_json = false;
  declare_searching(arguments, searching);
  declare_game(arguments, searching.game);
  arguments.flag("--store", stores, "Shorten each level's solutions, and save them in its pack");
  declare_work(arguments, options);
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;
  inputs.is_for_game = !searching.game.empty();
  if (stores && inputs.is_for_game) {
    return refuse(
        {"--store shortens solutions by Sokoscope's own rules; with --game, keep them with "
         "--write-solutions DIR"});
  }
  if (!inputs.load() || !inputs.require_levels()) return ExitStatus::Refused;
  if (stores && !can_store(inputs)) return ExitStatus::Refused;

  options.level = inputs.level;
  std::optional<Report> report = search_with_progress(inputs, options, searching);
  if (!report) return ExitStatus::Refused;
  Outcome outcome{.files = inputs.files,
                  .report = std::move(*report),
                  .has_findings = false,
                  .has_results = true};
  if (stores) {
    outcome.stored = store_results(inputs, outcome.report, searching.options.budget, options.jobs);
    outcome.report.interrupted |= outcome.stored->interrupted;
  }
  outcome.errors = inputs.errors;
  outcome.search = &inputs.search;
  const std::vector<LevelResult>& results = outcome.report.results;
  if (inputs.has_unread_board() ||
      std::ranges::count(results, Status::Solved, &LevelResult::status) < std::ssize(results)) {
    outcome.status = ExitStatus::Failed;
  }
  if (!inputs.errors.empty() || outcome.report.interrupted) outcome.status = ExitStatus::Refused;
  print(is_json ? json_report(outcome) : text_report(outcome, Pen::for_output()));
  return outcome.status;
}

}  // namespace sokoscope

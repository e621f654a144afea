#include "tools/cli/run_options.h"

#include <fmt/core.h>

#include <charconv>

#include "core/text/strings.h"
#include "tools/app/check/solution_folder.h"
#include "tools/app/documents/output.h"
#include "tools/app/external/game_judge.h"
#include "tools/app/text/files.h"
#include "tools/cli/advice.h"
#include "tools/cli/console.h"

namespace sokoscope {
namespace {

Result<> add_rules(const std::string& list, std::vector<std::string>& rules) {
  for (const std::string_view name : split(list, ',')) {
    const Result<const Rule*> rule = find_rule(trimmed(name));
    if (!rule) return rule.error();
    rules.emplace_back((*rule)->name);
  }
  return {};
}

Result<> read_shard(const std::string& text, Shard& shard) {
  const char* const end = text.data() + text.size();
  shard = {0, 0};
  const char* slash = std::from_chars(text.data(), end, shard.index).ptr;
  const bool is_read =
      slash != end && *slash == '/' && std::from_chars(slash + 1, end, shard.count).ptr == end;
  if (is_read && shard.index >= 1 && shard.index <= shard.count) return {};
  return Error{fmt::format("\"{}\" is not I/N with I from 1 to N, such as 2/4", text)};
}

std::string report_in(std::string_view format, const Outcome& outcome, const Pen& pen) {
  if (format == "json") return json_report(outcome);
  if (format == "sarif") return sarif_report(outcome);
  if (format == "github") return github_report(outcome);
  if (format == "html") return html_report(outcome);
  return text_report(outcome, pen);
}

}  // namespace

void declare_jobs(Arguments& arguments, int& jobs) {
  jobs = 0;
  arguments.number({"-j,--jobs", "N", "How many threads; one per core by default"}, jobs, 0,
                   kMostJobs);
}

void declare_work(Arguments& arguments, RunOptions& options) {
  declare_jobs(arguments, options.jobs);
  arguments.option(
      {"--shard", "I/N", "Split the levels into N parts, and do only part I"},
      [&options](const std::string& value) { return read_shard(value, options.shard); });
}

void declare_linting(Arguments& arguments, RunOptions& options, LintChoices& choices) {
  arguments.flag("--strict", choices.is_strict, "Fail on warnings too");
  arguments.option({"--select", "RULE,..", "Show only these rules, even those that are off"},
                   [&options](const std::string& list) { return add_rules(list, options.select); });
  arguments.option({"--ignore", "RULE,..", "Do not show these rules"},
                   [&options](const std::string& list) { return add_rules(list, options.ignore); });
  LintSettings& sizes = options.overrides;
  arguments.number({"--max-width", "N", "Warn of levels with more than N columns"}, sizes.max_width,
                   1);
  arguments.number({"--max-height", "N", "Warn of levels with more than N rows"}, sizes.max_height,
                   1);
  arguments.number({"--max-boxes", "N", "Warn of levels with more than N boxes"}, sizes.max_boxes,
                   1);
  arguments.choice({"--format", "FORMAT", "text, json, sarif, github or html"}, choices.format,
                   {"text", "json", "sarif", "github", "html"});
  arguments.text({"-o,--output", "FILE", "Write the report to this file, and still print the text"},
                 choices.output);
}

void declare_budget(Arguments& arguments, SearchBudget& budget, const BudgetHelp& help) {
  arguments.amount({"--time-limit", "S", help.seconds + "; 10 by default"}, budget.seconds);
  arguments.number({"--node-limit", "N", help.nodes + "; no limit by default"}, budget.nodes, 1,
                   std::numeric_limits<std::int64_t>::max());
  arguments.whole_number({"--memory-limit", "MiB", help.memory + "; 1024 by default"}, 1,
                         std::numeric_limits<int>::max(), [&budget](std::int64_t mebibytes) {
                           budget.memory_bytes = mebibytes << 20;
                         });
}

void declare_game(Arguments& arguments, std::vector<std::string>& command) {
  arguments.option(
      {"--game", "COMMAND", "Have your game make the moves, through the line protocol"},
      [&command](const std::string& value) -> Result<> {
        Result<std::vector<std::string>> words = split_command(value);
        if (!words) return words.error();
        command = std::move(*words);
        return {};
      });
}

void declare_searching(Arguments& arguments, SearchChoices& choices) {
  SearchOptions& options = choices.options;
  declare_budget(arguments, options.budget,
                 {"Seconds to spend on each level", "Positions to search for each level",
                  "Memory for each level"});
  arguments.option(
      {"--optimal", "pushes|moves", "Find a solution with the fewest pushes, or the fewest moves"},
      [&options](const std::string& value) -> Result<> {
        if (value != "pushes" && value != "moves") {
          return Error{fmt::format("\"{}\" is neither pushes nor moves", value)};
        }
        options.objective = value == "pushes" ? Objective::FewestPushes : Objective::FewestMoves;
        return {};
      });
  arguments.text({"--write-solutions", "DIR",
                  "Save solutions in this folder as .way files, which later runs reuse"},
                 choices.solutions_folder);
}

std::optional<Report> search_with_progress(Inputs& inputs, const RunOptions& options,
                                           const SearchChoices& choices) {
  const InterruptWatch watch;
  std::optional<GameJudge> game;
  if (!choices.game.empty()) {
    if (const Result<> started = game.emplace(choices.game).start(watch.token()); !started) {
      inputs.add_error(started.error());
      return std::nullopt;
    }
    game->first_cached_file = static_cast<int>(inputs.files.files().size());
  }
  std::optional<SolutionFolder> folder;
  if (!choices.solutions_folder.empty()) {
    Result<SolutionFolder> opened =
        SolutionFolder::open(choices.solutions_folder, inputs.files, game.has_value());
    if (!opened) {
      inputs.add_error(opened.error());
      return std::nullopt;
    }
    folder = std::move(*opened);
  }
  ProgressBar bar;
  const Shard shard = options.shard;
  bar.show(0,
           static_cast<int>((std::ssize(inputs.chosen_levels()) + shard.count - shard.index) /
                            shard.count),
           "");
  int done = 0;
  int unsolved = 0;
  const auto on_level = [&](const LevelResult& result, const std::vector<Problem>&, int total) {
    unsolved += result.status != Status::Solved;
    bar.show(++done, total, unsolved > 0 ? fmt::format("{} not solved", unsolved) : "");
    if (!folder || result.status != Status::Solved || result.is_stored) return;
    if (const Result<> saved = folder->save(inputs.files, result); !saved) {
      inputs.add_error(saved.error());
      folder.reset();  // a full disk would fail every level alike
    }
  };
  Report report =
      game ? check_files_in_game(*game, inputs.files, options, choices.options, watch.token(),
                                 on_level)
           : check_files(inputs.files, options, choices.options, watch.token(), on_level);
  add_advice(report);
  return report;
}

ExitStatus conclude(Outcome outcome, Inputs& inputs, const LintChoices& choices) {
  add_advice(outcome.report);
  const Report& report = outcome.report;
  const bool fails = report.count(Severity::Error) > 0 ||
                     (choices.is_strict && report.count(Severity::Warning) > 0);
  if (!fails && inputs.files.levels().empty() && inputs.errors.empty()) {
    inputs.add_error({"no level was found"});
  }
  outcome.errors = inputs.errors;
  outcome.search = &inputs.search;
  outcome.status = fails ? ExitStatus::Failed : ExitStatus::Passed;
  if (!inputs.errors.empty() || (report.interrupted && !fails))
    outcome.status = ExitStatus::Refused;

  if (const std::string cut = sarif_omission(report); choices.format == "sarif" && !cut.empty())
    warn({cut});
  if (choices.output.empty() || choices.output == "-") {
    print(report_in(choices.format, outcome, Pen::for_output()));
    return outcome.status;
  }
  print(text_report(outcome, Pen::for_output()));
  const Result<> written =
      write_output(choices.output, report_in(choices.format, outcome, Pen()), Purpose::Report);
  return written ? outcome.status : refuse(written.error());
}

}  // namespace sokoscope

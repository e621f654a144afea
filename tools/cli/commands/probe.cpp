#include <fmt/core.h>

#include <algorithm>

#include "tools/app/probe/fault_logs.h"
#include "tools/app/probe/html_report.h"
#include "tools/app/probe/run.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/parsing/arguments.h"
#include "tools/cli/reports/probe_report.h"
#include "tools/host/folders.h"

namespace sokoscope {
namespace {

/// An option whose value `parse` turns into the target's type.
template <typename Target, typename Parse>
void parsed_option(Arguments& arguments, const Arguments::Spec& spec, Target& target, Parse parse) {
  arguments.option(spec, [&target, parse](const std::string& value) -> Result<> {
    auto parsed = parse(value);
    if (!parsed) return parsed.error();
    target = std::move(*parsed);
    return {};
  });
}

void declare_hints(Arguments& arguments, screen::GameHints& hints) {
  parsed_option(arguments, {"--keys", "KEYS", "The game's keys, as in up=w,down=s,left=a,right=d"},
                hints.keys, screen::parse_direction_keys);
  parsed_option(arguments, {"--undo-key", "KEY", "Check undo too, with this key"}, hints.undo_key,
                screen::TypedKey::parse);
  parsed_option(arguments, {"--restart-key", "KEY", "Check restart too, with this key"},
                hints.restart_key, screen::TypedKey::parse);
  parsed_option(arguments, {"--start-keys", "KEYS", "What gets past a menu, as in \"Enter 1\""},
                hints.start_keys, screen::parse_key_list);
  parsed_option(arguments, {"--legend", "LEGEND", "Overrule what is learned, as in box=B,goal=x"},
                hints.legend, [](std::string_view value) {
                  return value == "auto" ? Legend() : Legend::parse(value);
                });
}

ProbeOutcome probe_with_progress(const ProbeOptions& options, const std::stop_token& stop) {
  ProgressBar bar;
  const auto show = [&](probe::Stage stage, const probe::Report& report) {
    const auto count = [&](probe::Coverage coverage) {
      return static_cast<int>(
          std::ranges::count(report.situations, coverage, &probe::SituationResult::coverage));
    };
    const int reached = count(probe::Coverage::Reached);
    bar.show(reached, std::max(reached + count(probe::Coverage::NotFound), 1), name_of(stage));
  };
  return probe_game(options, {show}, stop);
}

}  // namespace

ExitStatus run_probe(Arguments& arguments) {
  ProbeOptions options;
  std::string folder;
  std::string page;
  std::string logs;
  std::string html;
  double seconds = 0;
  bool is_json = false;
  arguments.verbatim("COMMAND", options.launch.command, "The game and its arguments, after --");
  arguments.text({"--page", "FILE", "A game for the browser, in the place of a command"}, page);
  declare_hints(arguments, options.hints);
  parsed_option(arguments,
                {"--rules", "RULES", "The game's own rules, as in win=all-goals,push=any"},
                options.rules, [](std::string_view value) { return Ruleset().with(value); });
  parsed_option(arguments, {"--levels", "N", "Win on, and probe N levels, or all"}, options.levels,
                probe::parse_level_count);
  arguments.flag("--protocol", options.speaks_protocol,
                 "The game speaks the line protocol, and does not draw");
  arguments.text({"--cwd", "DIR", "The game's working folder"}, folder);
  arguments.flag("--in-place", options.is_in_place,
                 "Run the game in its own folder, and not in a copy");
  arguments.amount({"--time-limit", "SECONDS",
                    "For the whole run; by default 60 a level, or 300 while there is no fault"},
                   seconds);
  arguments.number({"--seed", "N", "For the random part of the play"}, options.seed, 0,
                   std::numeric_limits<std::int64_t>::max());
  arguments.text({"-o,--output", "DIR", "Write a log of each fault there"}, logs);
  arguments.text({"--html", "FILE", "Write a report with the game's pictures there"}, html);
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;
  if (page.empty() == options.launch.command.empty())
    return refuse({"give either the game's command after --, or its page with --page"});
  if (!page.empty() && (options.speaks_protocol || options.is_in_place || !folder.empty()))
    return refuse({"--protocol, --cwd and --in-place are for a command, not for --page"});
  options.page = page;
  options.launch.folder = folder;
  if (seconds > 0) options.seconds = seconds;
  if (const Result<> made = logs.empty() ? Result<>() : make_folder(logs); !made)
    return refuse(made.error());

  const InterruptWatch interrupt;
  const ProbeOutcome outcome = probe_with_progress(options, interrupt.token());
  const Result<> written = html.empty() ? Result<>() : save_html_report(outcome, html);
  if (!outcome.report) {
    const ExitStatus status = refuse(outcome.failure.error);
    print_aside(tiles_text(outcome.sheet) + failure_text(outcome.failure));
    return written ? status : refuse(written.error());
  }
  const probe::Report& report = *outcome.report;
  if (is_json) {
    print_probe_json(report);
  } else {
    print(probe_text(report, outcome.sheet));
  }
  if (!written) return refuse(written.error());
  if (const Result<> saved = logs.empty() ? Result<>() : save_fault_logs(report, logs); !saved)
    return refuse(saved.error());
  if (!report.faults.empty()) return ExitStatus::Failed;
  if (interrupt.token().stop_requested()) return refuse({"the run was interrupted"});
  const std::string_view why = probe::why_unproven(report);
  return why.empty() ? ExitStatus::Passed
                     : refuse({fmt::format("{}, so the game has not passed", why)});
}

}  // namespace sokoscope

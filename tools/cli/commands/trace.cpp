#include "core/model/limits.h"
#include "tools/app/documents/legend_fit.h"
#include "tools/app/project/project_settings.h"
#include "tools/cli/advice.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/inputs.h"
#include "tools/cli/log_source.h"
#include "tools/cli/reports/trace_advice.h"
#include "tools/cli/reports/trace_report.h"

namespace sokoscope {

namespace {

Result<Legend> legend_that_fits(const LogSource& source) {
  if (source.path == "-") return Error{"--legend auto needs the whole log, in a file"};
  Result<DecodedText> log = read_text(source.path, source.encoding);
  if (!log) return log.error();
  const std::vector<Legend> legends = legends_of_log(std::move(log->text));
  if (legends.size() > 1) return in_file(ambiguous_legends(legends), source.path);
  if (!legends.empty()) tell_inferred_legend(legends[0]);
  return legends.empty() ? Legend() : legends[0];
}

/// The legend, the rules and the directions: of the flags, else of `sokoscope.toml`.
Result<> take_spellings(const LogSource& source, const LoadOptions& reading,
                        trace::TraceOptions& options) {
  const Result<ProjectSettings> settings = SettingsFinder().settings_for(source.path);
  if (!settings && reading.legend.empty()) return settings.error();
  const ProjectSettings project = settings ? *settings : ProjectSettings{};
  options.directions = reading.directions.empty() ? project.directions : reading.directions;
  options.legend = reading.legend.empty() ? project.legend : reading.legend;
  options.rules = *Ruleset().with(project.rules + ',' + reading.rules);
  if (!reading.infers_legend) return {};
  Result<Legend> legend = legend_that_fits(source);
  if (!legend) return legend.error();
  options.legend = std::move(*legend);
  return {};
}

}  // namespace

ExitStatus run_trace(Arguments& arguments) {
  LogSource source;
  LoadOptions reading;
  trace::TraceOptions options;
  bool shows_all = false;
  bool is_json = false;
  arguments.positional("FILE", source.path,
                       "The game's log; - is standard input, judged as it comes",
                       Arguments::Need::Required);
  arguments.flag("--follow", source.follows, "Watch the file as it grows, until Ctrl+C");
  declare_reading(arguments, reading);
  arguments.number({"--rows", "N", "The height of frames that nothing separates"}, options.rows, 1,
                   kMaxSide);
  arguments.number({"--cell-width", "N", "Columns a cell, for games that pad them"},
                   options.cell_width, 1, 16);
  arguments.flag("--hidden-goals", options.hidden_goals,
                 "The game shows no goal under a box or the player");
  arguments.number({"--undo-limit", "N", "The game takes back N moves at most"}, options.undo_limit,
                   0);
  arguments.flag("--all", shows_all, "Show every fault in full");
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;
  source.encoding = reading.encoding;
  if (const Result<> taken = take_spellings(source, reading, options); !taken)
    return refuse(taken.error());

  TraceText text(source.path, shows_all);
  std::size_t notes_told = 0;
  const Result<trace::Trace> trace =
      read_log(source, options, [&](const trace::Trace& grown, bool is_new) {
        if (is_new) {
          warn({.message = "the log has begun again", .file = source.path});
          text = TraceText(source.path, shows_all);
          notes_told = 0;
        }
        for (; notes_told < grown.notes().size(); ++notes_told) {
          warn({.message = grown.notes()[notes_told], .file = source.path});
        }
        if (!is_json) print(text.more(grown));
        flush_output();
      });
  if (!trace) return refuse(with_trace_advice(trace.error()));
  if (is_json) {
    print_trace_json(*trace);
  } else {
    print(text.summary(*trace));
  }
  return trace->faults().empty() ? ExitStatus::Passed : ExitStatus::Failed;
}

}  // namespace sokoscope

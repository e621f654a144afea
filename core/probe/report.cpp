#include "core/probe/report.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/format/legend.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "core/trace/diagnosis.h"

namespace sokoscope::probe {
namespace {

/// Floor is written as `-`, since a row of bare floor would otherwise end the frame.
std::string logged_rows(const Grid& grid, const Legend& legend) {
  std::string text;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Flags cell = grid.cells()[index];
    text += cell == kFloor ? "-" : legend.value_of(cell);
    if ((index + 1) % grid.width() == 0) text += '\n';
  }
  return text;
}

}  // namespace

std::string GameFault::when() const {
  return direction_of(moves.back()) ? fmt::format("{}: {}", name_of(moves.back()), situation)
                                    : situation;
}

std::string_view why_unproven(const Report& report) {
  if (report.is_cut_short) return "the run was cut short";
  if (report.inputs == 0) return "the run ended before a move was checked";
  if (!report.questions.empty()) return "some of its pictures could not be read";
  if (!report.unknown_tiles.empty()) return "a tile of the game's own could not be checked";
  if (report.is_guessed) return "rules were assumed that were not given";
  return report.lacks_levels ? "not every level was reached" : "";
}

std::string assumed_legend_of(const Report& report) {
  return fmt::format("{}", fmt::join(report.assumed_legend, ","));
}

std::string unknown_tiles_in_words(const Report& report) {
  if (report.unknown_tiles.empty()) return {};
  return fmt::format(
      "The game draws '{}', which behaves as no kind of cell that Sokoscope knows. Play kept away "
      "from there. If the legend names its kind, it is checked as that.",
      printable(fmt::format("{}", fmt::join(report.unknown_tiles, "' and '"))));
}

std::string gain_of_more_time(const Report& report) {
  if (report.has_wandered) return {};
  if (report.longest_run >= kLongRunInputs)
    return "More random play, for a fault that shows only in some cells.";
  return fmt::format(
      "More random play, and one game of {} moves for a history that overflows. The longest so far "
      "had {}.",
      grouped(kLongRunInputs), grouped(report.longest_run));
}

trace::Trace trace_of(const GameFault& fault) {
  trace::Trace trace;
  const int last = static_cast<int>(fault.moves.size());
  for (int frame = 0; frame < last; ++frame) {
    trace.add_frame(fault.frames[frame], frame == 0 ? Input::NewLevel : fault.moves[frame - 1], 0);
  }
  trace.add_frame(fault.actual.empty() ? fault.before() : fault.actual, fault.moves.back(), 0);
  std::string cause = fault.cause.empty() ? "No cause was confirmed." : fault.cause;
  append_line(cause, fmt::format("When: {}. {}", fault.when(), fault.trials));
  if (!fault.keys.empty()) append_line(cause, "Keys to type: " + fault.keys);
  if (!fault.output.empty()) append_line(cause, "The game's last output:\n" + fault.output);
  const auto known = std::ranges::find(trace::kFaultNames, fault.kind);
  trace.add_fault({.frame = last,
                   .kind = known == trace::kFaultNames.end()
                               ? trace::FaultKind::IllegalStep
                               : static_cast<trace::FaultKind>(known - trace::kFaultNames.begin()),
                   .message = fault.message,
                   .cause = cause,
                   .cells = fault.cells,
                   .expected = fault.expected,
                   .label = fault.kind});
  return trace;
}

std::string log_of(const GameFault& fault) {
  std::string log = fmt::format("fault: {} [{}]\n", fault.message, fault.kind);
  if (!fault.keys.empty()) log += fmt::format("keys: {}\n", fault.keys);
  Legend legend = usual_legend(fault.actual, usual_legend(fault.expected));
  for (const Grid& frame : fault.frames) legend = usual_legend(frame, legend);
  if (!legend.empty()) log += fmt::format("legend: {}\n", legend.text());
  if (const std::string rules = fault.expected.rules.text(); !rules.empty())
    log += fmt::format("rules: {}\n", rules);
  log += "level: start\n";
  for (std::size_t frame = 0; frame < fault.moves.size(); ++frame) {
    log += fmt::format("{}\nmove: {}\n", logged_rows(fault.frames[frame], legend),
                       name_of(fault.moves[frame]));
  }
  if (fault.kind == name_of(trace::FaultKind::WrongWin)) {
    const bool is_solved = trace::is_won_frame(fault.expected, true);
    log +=
        fmt::format("{}won: {}\n", logged_rows(fault.expected, legend), is_solved ? "no" : "yes");
  } else {
    log += logged_rows(fault.actual, legend);
  }
  for (const std::string_view line : split(fault.output, '\n')) {
    log += fmt::format("output: {}\n", line);
  }
  return log;
}

}  // namespace sokoscope::probe

#include "core/probe/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/rules.h"
#include "core/text/strings.h"

namespace sokoscope::probe {
namespace {

/// Floor is written as `-`, since a row of bare floor would otherwise end the frame.
std::string logged_rows(const Grid& grid) {
  std::string text;
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Flags cell = grid.cells()[index];
    text += cell == kFloor ? '-' : symbol_of(cell);
    if ((index + 1) % grid.width() == 0) text += '\n';
  }
  return text;
}

}  // namespace

trace::Trace trace_of(const GameFault& fault) {
  trace::Trace trace;
  const int last = static_cast<int>(fault.moves.size());
  for (int frame = 0; frame < last; ++frame) {
    trace.add_frame(fault.frames[frame], frame == 0 ? Input::NewLevel : fault.moves[frame - 1], 0);
  }
  trace.add_frame(fault.actual.empty() ? fault.before() : fault.actual, fault.moves.back(), 0);
  std::string cause = fault.cause;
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
  log += "level: start\n";
  for (std::size_t frame = 0; frame < fault.moves.size(); ++frame) {
    log += fmt::format("{}\nmove: {}\n", logged_rows(fault.frames[frame]),
                       name_of(fault.moves[frame]));
  }
  if (fault.kind == name_of(trace::FaultKind::WrongWin)) {
    const bool is_solved = is_win(count_boxes(fault.expected), WinRule::AllBoxes);
    log += fmt::format("{}won: {}\n", logged_rows(fault.expected), is_solved ? "no" : "yes");
  } else {
    log += logged_rows(fault.actual);
  }
  for (const std::string_view line : split(fault.output, '\n')) {
    log += fmt::format("output: {}\n", line);
  }
  return log;
}

}  // namespace sokoscope::probe

#include <algorithm>

#include "core/probe/protocol.h"
#include "core/replay/breakpoints.h"
#include "core/replay/cell_history.h"
#include "core/text/display.h"
#include "core/trace/reader.h"
#include "tests/fuzz/targets/targets.h"
#include "tools/app/logs/log_reader.h"

namespace sokoscope {
namespace {

/// One digit or letter a set of flags, by its low bits.
trace::TraceOptions trace_options_of(char choice) {
  trace::TraceOptions options{.rows = choice & 8 ? 3 : 0,
                              .cell_width = choice & 2 ? 2 : 1,
                              .hidden_goals = (choice & 4) != 0};
  if (choice & 1) options.legend = *Legend::parse(kExampleLegend);
  if (choice & 64) options.undo_limit = 1;
  return options;
}

}  // namespace

void fuzz_trace(std::string_view bytes) {
  if (bytes.empty()) return;
  const trace::TraceOptions options = trace_options_of(bytes[0]);
  bytes.remove_prefix(1);
  trace::looks_like_trace(bytes, options);
  const Result<trace::Trace> whole = trace::read_trace(bytes, options);
  trace::TraceReader reader(options);
  bool is_read = true;
  for (const char byte : bytes) is_read = is_read && reader.feed({&byte, 1});
  require((is_read && reader.finish()) == static_cast<bool>(whole), "chunks make no difference");
  if (!whole) return;
  const trace::Trace& trace = reader.trace();
  require(trace.frame_count() == whole->frame_count() &&
              trace.faults().size() == whole->faults().size(),
          "chunks make no difference");
  require(trace.grid_at(trace.last_frame()) == whole->last_grid(), "frames are kept exactly");
  int earlier = -1;
  for (const trace::Fault& fault : trace.faults()) {
    require(fault.frame > earlier && fault.frame < trace.frame_count(), "one fault a frame");
    earlier = fault.frame;
    require(fault.line > 0 && !fault.cause.empty(), "a fault has a place and a cause");
    require(std::is_sorted(fault.cells.begin(), fault.cells.end()), "cells are in reading order");
    require(printable(fault.message + fault.advice) == fault.message + fault.advice,
            "a fault is safe to print");
  }
  if (trace.last_grid().cells().size() > 400) return;
  const replay::Breakpoint deadlock{replay::BreakKind::DeadlockAppears};
  replay::run_to_breakpoint(trace, {&deadlock, 1}, trace.frame_count(), replay::Heading::Backward);
  replay::visit_counts(trace, trace.last_frame());
  for (const Cell box : trace.grid_at(1).find(kBox)) {
    const replay::BoxTrail trail = replay::box_trail(trace, 1, box);
    require(trail.cells.size() == trail.frames.size() + 1, "a trail has a cell more than frames");
  }
}

void fuzz_cursor_log(std::string_view bytes) {
  const Result<trace::Trace> trace =
      read_log("\x1b[1;24r" + std::string(bytes), {.encoding = "UTF-8"});
  if (!trace) return;
  require(trace->grid_at(trace->last_frame()) == trace->last_grid(), "frames are kept exactly");
  for (const trace::FrameValue& each : trace->values_at(trace->last_frame())) {
    require(printable(each.value) == each.value, "a value is safe to print");
  }
}

void fuzz_protocol(std::string_view bytes) {
  probe::ProtocolReader reader({});
  for (const char byte : bytes) {
    reader.feed({&byte, 1});
    const std::optional<probe::ProtocolAnswer> answer = reader.take_answer();
    if (!answer) continue;
    require(reader.greeting().has_value(), "the greeting comes first");
    require(
        !answer->frame || answer->frame->grid.count(kUnknown) == std::ssize(answer->frame->strays),
        "each unknown cell has its text");
    reader.begin_answer(false);
  }
}

}  // namespace sokoscope

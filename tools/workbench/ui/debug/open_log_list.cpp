#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/workbench/ui/debug/log_panels.h"

namespace sokoscope {
namespace {

struct LogListRow {
  std::string title;
  Remark remark;
  DeferredCommand show;
  bool is_shown = false;
  bool is_indented = false;
  std::shared_ptr<LogFile> log;  ///< where it can be closed
};

Remark remark_on_log(const trace::Trace& trace) {
  const std::string frames = counted(trace.frame_count(), "frame");
  if (!trace.faults().empty()) {
    return {fmt::format("{} · {}", counted(trace.faults().size(), "fault"), frames), Tone::Bad};
  }
  return trace.unchecked().empty() ? Remark{"no fault · " + frames, Tone::Good}
                                   : Remark{"no fault, partly checked", Tone::Warning};
}

std::vector<LogListRow> log_list_rows(const Ui& ui) {
  std::vector<LogListRow> rows;
  const GameDebugger& debugger = ui.bench.debugger;
  if (const std::optional<DebugRun>& run = debugger.run()) {
    rows.push_back({run->command, debugger.status(),
                    [](Workbench& bench) { bench.debugger.show_run(); }, ui.mode() == Mode::Debug});
    for (int index = 0; index < std::ssize(run->report.faults); ++index) {
      const probe::GameFault& fault = run->report.faults[index];
      rows.push_back({fmt::format("{}  {}", index + 1, fault.kind),
                      {"after " + counted(fault.moves.size(), "move"), Tone::Bad},
                      [index](Workbench& bench) { bench.debugger.show_fault(index); },
                      debugger.shown_fault() == index,
                      true});
    }
  }
  const auto* const shown = ui.bench.navigator.activity<TraceActivity>();
  for (const OpenLogs::Entry& entry : ui.bench.navigator.logs().entries()) {
    rows.push_back({entry.log->path.filename().string(), remark_on_log(*entry.log->trace),
                    [log = entry.log](Workbench& bench) { bench.navigator.show_log(log); },
                    shown != nullptr && &shown->log() == entry.log.get(), false, entry.log});
  }
  return rows;
}

void draw_log_list_row(const Ui& ui, const RowList::Row& place, const LogListRow& row) {
  Rect rest = place.rect.inset(ui.px(8), ui.px(5));
  if (row.is_indented) rest.cut_left(ui.px(16));
  if (row.log && (place.is_hovered || row.is_shown) &&
      icon_button(ui.painter, "close", rest.cut_right(ui.px(24)).centred(ui.px(24), ui.px(24)),
                  Icon::Close, "Close the log", Look::Quiet)) {
    ui.ask([log = row.log](Workbench& bench) { bench.navigator.close_log(*log); });
  }
  const Rect title = rest.cut_top(ui.px(20));
  ui.painter.text(title, row.title, ui.theme.text);
  if (row.log && Painter::is_pointed_at(title)) ui.painter.tooltip(row.log->path.string());
  tone_mark(ui, rest.cut_left(ui.px(11)), row.remark.tone);
  rest.cut_left(ui.px(5));
  ui.painter.text(rest, row.remark.text, ui.theme.muted, Font::Small);
}

}  // namespace

void draw_open_logs(const Ui& ui, Rect rect, RowList& rows) {
  Rect footer = rect.cut_bottom(ui.px(40)).inset(ui.px(12), ui.px(6));
  action_button(ui, footer, ActionId::DebugGame);
  action_button(ui, footer, ActionId::OpenLog, Look::Plain, "Open…");
  const std::vector<LogListRow> all = log_list_rows(ui);
  if (all.empty()) {
    return guidance(ui.painter, rect,
                    "Have Sokoscope play your game, or open the logs that it writes.");
  }
  const auto shown = std::ranges::find(all, true, &LogListRow::is_shown);
  rect.cut_top(ui.px(4));
  if (const auto clicked =
          rows.draw(ui.painter, "logs", rect, static_cast<int>(all.size()), ui.px(48),
                    shown == all.end() ? -1 : static_cast<int>(shown - all.begin()),
                    [&](const RowList::Row& row) { draw_log_list_row(ui, row, all[row.index]); })) {
    ui.ask(all[*clicked].show);
  }
}

}  // namespace sokoscope

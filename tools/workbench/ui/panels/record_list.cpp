#include "tools/workbench/ui/panels/record_list.h"

#include <fmt/format.h>

#include "core/text/display.h"

namespace sokoscope {
namespace {

void draw_entry(const Ui& ui, Rect row, const HallOfFame::Entry& entry) {
  const Record& record = entry.record;
  row = row.inset(ui.px(8), ui.px(5));
  Rect top = row.cut_top(ui.px(20));
  if (entry.is_best) {
    draw_icon(ui.painter, Icon::Star, top.cut_right(ui.px(16)).centre(), ui.px(13),
              ui.theme.warning);
  }
  ui.painter.text(
      top, fmt::format("{}  {}", entry.level.index + 1, ui.bench.library.title_of(entry.level)),
      ui.theme.text);
  const long seconds = std::lround(record.seconds);
  std::string counts = counted(record.moves, "move") + " · " + counted(record.pushes, "push");
  if (!record.by_solver) counts += fmt::format(" · {}:{:02}", seconds / 60, seconds % 60);
  ui.painter.text(row.cut_top(ui.px(17)), counts, ui.theme.muted, Font::Small);
  row.cut_right(ui.painter.text(row, record.date, ui.theme.faint, Font::Small, Align::Right) +
                ui.px(6));
  ui.painter.text(row, record.by_solver ? "by the solver" : record.player,
                  record.by_solver ? ui.theme.accent : ui.theme.muted, Font::Small);
}

}  // namespace

void draw_records(const Ui& ui, Rect rect, RowList& rows) {
  if (ui.bench.board.has_own_game()) {
    return guidance(ui.painter, rect, "Wins in your game are not recorded. Store one with Ctrl+K.");
  }
  const HallOfFame& hall = ui.derived.hall(ui.bench);
  if (hall.entries.empty()) {
    return guidance(ui.painter, rect,
                    "No wins in this pack yet. Each one is saved here, with its replay.");
  }
  const bool is_finished = hall.levels_solved == hall.levels;
  Rect head = rect.cut_top(ui.px(40)).inset(ui.px(12), ui.px(5));
  if (is_finished) {
    ui.painter.fill(head, ui.theme.good.faded(0.15F), ui.px(6));
    for (const Rect end : {head.cut_left(ui.px(30)), head.cut_right(ui.px(30))}) {
      draw_icon(ui.painter, Icon::Star, end.centre(), ui.px(16), ui.theme.warning);
    }
    ui.painter.text(head, "Pack complete!", ui.theme.good, Font::Bold, Align::Centre);
  } else {
    ui.painter.text(
        head,
        fmt::format("{} of {} solved", grouped(hall.levels_solved), counted(hall.levels, "level")),
        ui.theme.muted);
  }
  const std::optional<int> clicked = rows.draw(
      ui.painter, "records", rect, static_cast<int>(hall.entries.size()), ui.px(64), -1,
      [&](const RowList::Row& row) { draw_entry(ui, row.rect, hall.entries[row.index]); });
  if (!clicked) return;
  ui.ask([entry = hall.entries[*clicked]](Workbench& bench) {
    bench.navigator.show_record(entry.level, entry.record);
  });
}

}  // namespace sokoscope

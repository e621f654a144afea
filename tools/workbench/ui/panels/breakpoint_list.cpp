#include "tools/workbench/ui/panels/breakpoint_list.h"

namespace sokoscope {

void draw_breakpoints(const Ui& ui, Rect rect, RowList& rows) {
  const std::optional<SelectedCell>& selected = ui.bench.board.selected_cell();
  const std::vector<replay::Breakpoint>& set = ui.bench.board.breakpoints();
  std::vector<replay::Breakpoint> offered{{replay::BreakKind::AnyBoxMoves},
                                          {replay::BreakKind::BoxReachesGoal},
                                          {replay::BreakKind::BoxLeavesGoal},
                                          {replay::BreakKind::DeadlockAppears}};
  const auto offer = [&](const replay::Breakpoint& breakpoint) {
    if (std::ranges::count(offered, breakpoint) == 0) offered.push_back(breakpoint);
  };
  if (selected) offer({replay::BreakKind::CellChanges, selected->cell});
  if (!ui.derived.timeline(ui.bench).trail.empty()) {
    offer({replay::BreakKind::BoxMoves, selected->cell, selected->frame});
  }
  for (const replay::Breakpoint& breakpoint : set) offer(breakpoint);

  Rect footer = rect.cut_bottom(ui.px(40)).inset(ui.px(12), ui.px(6));
  action_button(ui, footer, ActionId::RunBack, Look::Plain, "Run Back");
  action_button(ui, footer, ActionId::RunForward, Look::Primary, "Run Forward");
  if (!selected) {
    ui.painter.text(rect.cut_bottom(ui.px(20)).inset(ui.px(14), 0),
                    "Click a cell or a box for more breakpoints.", ui.theme.muted, Font::Small);
  }
  ui.painter.text(rect.cut_top(ui.px(26)).inset(ui.px(14), 0), "Stop when…", ui.theme.muted,
                  Font::Small);
  rows.draw(
      ui.painter, "breakpoints", rect, static_cast<int>(offered.size()), ui.px(28), -1,
      [&](const RowList::Row& row) {
        const replay::Breakpoint& breakpoint = offered[row.index];
        if (checkbox(ui.painter, "set", row.rect.inset(ui.px(8), 0), describe(breakpoint),
                     std::ranges::count(set, breakpoint) > 0)) {
          ui.ask([breakpoint](Workbench& bench) { bench.board.toggle_breakpoint(breakpoint); });
        }
      });
}

}  // namespace sokoscope

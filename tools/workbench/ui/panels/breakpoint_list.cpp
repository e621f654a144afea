#include "tools/workbench/ui/panels/breakpoint_list.h"

namespace sokoscope {

void draw_breakpoints(const Ui& ui, Rect rect, RowList& rows) {
  const View& view = ui.bench.view;
  const std::vector<Breakpoint>& set = ui.bench.transport.breakpoints;
  std::vector<Breakpoint> offered{{BreakKind::AnyBoxMoves},
                                  {BreakKind::BoxReachesGoal},
                                  {BreakKind::BoxLeavesGoal},
                                  {BreakKind::DeadlockAppears}};
  const auto offer = [&](const Breakpoint& breakpoint) {
    if (std::ranges::count(offered, breakpoint) == 0) offered.push_back(breakpoint);
  };
  if (view.selected) offer({BreakKind::CellChanges, *view.selected});
  if (!ui.derived.story(ui.bench).trail.empty()) {
    offer({BreakKind::BoxMoves, *view.selected, view.selected_in_frame});
  }
  for (const Breakpoint& breakpoint : set) offer(breakpoint);

  Rect footer = rect.cut_bottom(ui.px(40)).inset(ui.px(12), ui.px(6));
  action_button(ui, footer, "run-back", Look::Plain, "Run Back");
  action_button(ui, footer, "run-forward", Look::Primary, "Run Forward");
  if (!view.selected) {
    ui.painter.text(rect.cut_bottom(ui.px(20)).inset(ui.px(14), 0),
                    "Select a cell or a box to stop on that one.", ui.theme.muted, Font::Small);
  }
  rect.cut_top(ui.px(4));
  rows.draw(ui.painter, "breakpoints", rect, static_cast<int>(offered.size()), ui.px(28), -1,
            [&](const RowList::Row& row) {
              const Breakpoint breakpoint = offered[row.index];
              if (checkbox(ui.painter, "set", row.rect.inset(ui.px(8), 0), describe(breakpoint),
                           std::ranges::count(set, breakpoint) > 0)) {
                ui.ask([breakpoint](Workbench& bench) { toggle_breakpoint(bench, breakpoint); });
              }
            });
}

}  // namespace sokoscope

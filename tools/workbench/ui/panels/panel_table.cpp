#include "tools/workbench/ui/panels/panel_table.h"

#include <memory>

#include "tools/workbench/ui/debug/log_panels.h"
#include "tools/workbench/ui/panels/branch_list.h"
#include "tools/workbench/ui/panels/breakpoint_list.h"
#include "tools/workbench/ui/panels/cell_inspector.h"
#include "tools/workbench/ui/panels/grid_inspector.h"
#include "tools/workbench/ui/panels/history_list.h"
#include "tools/workbench/ui/panels/level_list.h"
#include "tools/workbench/ui/panels/problem_list.h"
#include "tools/workbench/ui/panels/record_list.h"
#include "tools/workbench/ui/panels/replay_list.h"
#include "tools/workbench/ui/panels/rules_panel.h"
#include "tools/workbench/ui/panels/solver_panel.h"

namespace sokoscope {
namespace {

Panel::Title titled(const char* title) {
  return [title](const Ui&) { return title; };
}

/// For a class with `draw(ui, rect)`.
template <typename State>
Panel::Draw drawn_by() {
  return [state = std::make_shared<State>()](const Ui& ui, Rect rect) { state->draw(ui, rect); };
}

/// For a function that only needs to remember how far its list is scrolled.
Panel::Draw with_rows(void (*draw)(const Ui&, Rect, RowList&)) {
  return [draw, rows = std::make_shared<RowList>()](const Ui& ui, Rect rect) {
    draw(ui, rect, *rows);
  };
}

}  // namespace

std::vector<Panel> make_panels() {
  return {
      {Dock::Browser, titled("Levels"), drawn_by<LevelList>(), PanelId::Levels},
      {Dock::Browser, titled("Replays"), drawn_by<ReplayList>(), PanelId::Replays},
      {Dock::Browser, titled("Records"), with_rows(draw_records), PanelId::Records},
      {Dock::Browser, titled("Logs"), with_rows(draw_open_logs), PanelId::Logs},
      {Dock::Inspector, titled("Grid"), drawn_by<GridInspector>()},
      {Dock::Inspector, titled("Boxes"), drawn_by<BoxList>()},
      {Dock::Inspector, titled("Cell"), drawn_by<CellInspector>(), PanelId::Cell},
      {Dock::Inspector, titled("Values"), drawn_by<ValueInspector>()},
      {Dock::Stack, titled("History"), drawn_by<HistoryList>()},
      {Dock::Stack, titled("Branches"), with_rows(draw_branches), PanelId::Branches},
      {Dock::Stack, titled("Breakpoints"), drawn_by<BreakpointList>(), PanelId::Breakpoints},
      {Dock::Stack, titled("Rules"), drawn_by<RulesPanel>(), PanelId::Rules},
      {Dock::Output, problems_title, with_rows(draw_problems), PanelId::Problems},
      {Dock::Output, review_title, with_rows(draw_review), PanelId::Review},
      {Dock::Output, titled("Solver"), draw_solver, PanelId::Solver},
      {Dock::Output, titled("Log"), with_rows(draw_log)},
  };
}

}  // namespace sokoscope

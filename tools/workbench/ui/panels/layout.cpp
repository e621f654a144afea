#include "tools/workbench/ui/panels/layout.h"

#include "core/text/display.h"
#include "tools/workbench/ui/panels/bars.h"
#include "tools/workbench/ui/panels/branch_list.h"
#include "tools/workbench/ui/panels/breakpoint_list.h"
#include "tools/workbench/ui/panels/history_list.h"
#include "tools/workbench/ui/panels/problem_list.h"
#include "tools/workbench/ui/panels/record_list.h"
#include "tools/workbench/ui/panels/solver_panel.h"

namespace sokoscope {
namespace {

enum class Edge : std::uint8_t { Left, Right, Top, Bottom };

/// Cuts `share` of `whole` off an edge of `rect`, with a splitter that changes the share.
Rect split(const Ui& ui, const char* id, Rect& rect, Edge edge, float& share, float whole,
           float most) {
  constexpr std::array kCuts{&Rect::cut_left, &Rect::cut_right, &Rect::cut_top, &Rect::cut_bottom};
  const auto cut = kCuts[static_cast<int>(edge)];
  const float outer =
      std::array{rect.left, rect.right, rect.top, rect.bottom}[static_cast<int>(edge)];
  const Rect part = (rect.*cut)(std::round(share * whole));
  const Axis axis = edge == Edge::Left || edge == Edge::Right ? Axis::Vertical : Axis::Horizontal;
  if (const std::optional<float> at =
          splitter(ui.painter, id, (rect.*cut)(std::max(1.F, ui.px(1))), axis)) {
    const float inwards = edge == Edge::Left || edge == Edge::Top ? *at - outer : outer - *at;
    share = std::clamp(inwards / whole, 0.05F, most);
  }
  return part;
}

std::string with_count(const char* label, std::size_t count) {
  return count == 0 ? label : std::string(label) + "  " + grouped(static_cast<std::int64_t>(count));
}

}  // namespace

void PanelLayout::draw(const Ui& ui, Rect window) {
  ui.painter.fill(window.cut_top(1), ui.theme.line);
  draw_status_bar(ui, window.cut_bottom(ui.px(27)));
  if (window.empty()) return;
  const Rect whole = window;
  // The splitters come first, as their handles overlap the panels.
  const Rect browser =
      split(ui, "left splitter", window, Edge::Left, browser_share_, whole.width(), 0.35F);
  Rect stack =
      split(ui, "right splitter", window, Edge::Right, inspector_share_, whole.width(), 0.45F);
  const Rect inspector =
      split(ui, "inspector splitter", stack, Edge::Top, grid_share_, whole.height(), 0.9F);
  const Rect output =
      split(ui, "bottom splitter", window, Edge::Bottom, output_share_, whole.height(), 0.65F);
  const auto panel = [&](const char* id, void (PanelLayout::*draw_panel)(const Ui&, Rect),
                         Rect rect) {
    const Clip clip(rect);
    ImGui::PushID(id);
    (this->*draw_panel)(ui, rect);
    ImGui::PopID();
  };
  panel("browser", &PanelLayout::draw_browser, browser);
  panel("inspector", &PanelLayout::draw_inspector, inspector);
  panel("stack", &PanelLayout::draw_stack, stack);
  panel("output", &PanelLayout::draw_output, output);
  board_.draw(ui, window);
}

void PanelLayout::draw_browser(const Ui& ui, Rect rect) {
  panel_tabs(ui, "tabs", rect, {"Levels", "Replays", "Records"}, &View::browser);
  switch (ui.bench.view.browser) {
    case BrowserTab::Levels: return levels_.draw(ui, rect);
    case BrowserTab::Replays: return replays_.draw(ui, rect);
    case BrowserTab::Records: return draw_records(ui, rect, records_);
  }
}

void PanelLayout::draw_inspector(const Ui& ui, Rect rect) {
  panel_tabs(ui, "tabs", rect, {"Grid", "Boxes", "Cell"}, &View::inspector);
  if (ui.bench.session.shown().grid.empty()) {
    return guidance(ui.painter, rect, "The state of the board is shown here, cell by cell.");
  }
  switch (ui.bench.view.inspector) {
    case InspectorTab::Grid: return grid_.draw(ui, rect);
    case InspectorTab::Boxes: return draw_boxes(ui, rect, boxes_, goals_);
    case InspectorTab::Cell: return cell_.draw(ui, rect);
  }
}

void PanelLayout::draw_stack(const Ui& ui, Rect rect) {
  panel_tabs(ui, "tabs", rect, {"History", "Branches", "Breakpoints"}, &View::stack);
  switch (ui.bench.view.stack) {
    case StackTab::History: return draw_history(ui, rect, history_);
    case StackTab::Branches: return draw_branches(ui, rect, branches_);
    case StackTab::Breakpoints: return draw_breakpoints(ui, rect, breakpoints_);
  }
}

void PanelLayout::draw_output(const Ui& ui, Rect rect) {
  const Trace* const trace = ui.bench.session.trace();
  const std::string problems = trace != nullptr
                                   ? with_count("Faults", trace->faults().size())
                                   : with_count("Problems", ui.bench.library.problems().size());
  panel_tabs(ui, "tabs", rect, {problems, "Solver", "Log"}, &View::output);
  switch (ui.bench.view.output) {
    case OutputTab::Problems: return draw_problems(ui, rect, problems_);
    case OutputTab::Solver: return draw_solver(ui, rect);
    case OutputTab::Log: return draw_log(ui, rect, log_);
  }
}

}  // namespace sokoscope

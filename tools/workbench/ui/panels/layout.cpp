#include "tools/workbench/ui/panels/layout.h"

#include "tools/workbench/ui/panels/bars.h"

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

}  // namespace

void PanelLayout::draw(const Ui& ui, Rect window) {
  ui.painter.fill(window.cut_top(1), ui.theme.line);
  draw_status_bar(ui, window.cut_bottom(ui.px(27)));
  if (window.empty()) return;
  const Rect whole = window;
  // The splitters come first, as their handles overlap the panels.
  const Settings& settings = ui.bench.shell.settings();
  std::vector<std::pair<Dock, Rect>> shown;
  if (settings.left_panel) {
    shown.emplace_back(Dock::Browser, split(ui, "left splitter", window, Edge::Left, browser_share_,
                                            whole.width(), 0.35F));
  }
  const bool has_board = ui.mode() != Mode::Debug;  // which the other docks are about
  if (settings.right_panels && has_board) {
    Rect stack =
        split(ui, "right splitter", window, Edge::Right, inspector_share_, whole.width(), 0.45F);
    shown.emplace_back(Dock::Inspector, split(ui, "inspector splitter", stack, Edge::Top,
                                              grid_share_, whole.height(), 0.9F));
    shown.emplace_back(Dock::Stack, stack);
  }
  if (settings.bottom_panel && has_board) {
    shown.emplace_back(Dock::Output, split(ui, "bottom splitter", window, Edge::Bottom,
                                           output_share_, whole.height(), 0.65F));
  }
  for (const auto& [dock, rect] : shown) draw_dock(ui, dock, rect);
  board_.draw(ui, window);
}

PanelLayout::PanelLayout() {
  for (Panel& panel : make_panels()) docks_[panel.dock].panels.push_back(std::move(panel));
}

void PanelLayout::show(PanelId id) {
  for (auto& [dock, tabs] : docks_) {
    const auto found = std::ranges::find(tabs.panels, id, &Panel::id);
    if (found != tabs.panels.end()) tabs.chosen = static_cast<int>(found - tabs.panels.begin());
  }
}

void PanelLayout::draw_dock(const Ui& ui, Dock dock, Rect rect) {
  Tabs& tabs = docks_[dock];
  std::vector<std::string> titles;
  titles.reserve(tabs.panels.size());
  for (const Panel& panel : tabs.panels) titles.push_back(panel.title(ui));
  const Clip clip(rect);
  ImGui::PushID(static_cast<int>(dock));
  panel_tabs(ui, "tabs", rect, titles, tabs.chosen);
  if (dock == Dock::Inspector && !ui.bench.board.has_board()) {
    guidance(ui.painter, rect, "The state of the board is shown here, cell by cell.");
  } else {
    tabs.panels[tabs.chosen].draw(ui, rect);
  }
  ImGui::PopID();
}

}  // namespace sokoscope

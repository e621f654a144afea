#include "tools/workbench/ui/panels/breakpoint_list.h"

#include "core/text/display.h"

namespace sokoscope {
namespace {

/// The usual ones, and those of the selected cell, but for what is set already.
std::vector<replay::Breakpoint> offered_breakpoints(const Ui& ui, const std::vector<int>& listed) {
  using enum replay::BreakKind;
  std::vector<replay::Breakpoint> offered;
  if (const std::optional<SelectedCell>& selected = ui.bench.board.selected_cell()) {
    const CellTimeline& timeline = ui.derived.timeline(ui.bench);
    if (!timeline.trail.empty()) offered.push_back({.kind = BoxMoves, .box = timeline.box});
    offered.push_back({CellChanges, selected->cell});
  }
  offered.insert(offered.end(), {{BoxMoves}, {BoxReachesGoal}, {BoxLeavesGoal}, {DeadlockAppears}});
  if (ui.session().game() != nullptr) offered.back() = {.kind = ValueChanges, .name = "state"};
  for (const int index : listed)
    std::erase(offered, ui.bench.board.breakpoints().all()[index].breakpoint);
  return offered;
}

/// Where a breakpoint stops in these frames; null until that is known.
const std::vector<int>* known_stops(const Ui& ui, int index) {
  const Viewer* const viewer = ui.bench.navigator.viewer();
  return viewer != nullptr ? viewer->stops_of(index) : nullptr;
}

std::string stops_text(const Ui& ui, int index) {
  const std::vector<int>* const stops = known_stops(ui, index);
  if (stops == nullptr) return "";
  if (stops->empty()) return "never stops here";
  return counted(stops->size(), "stop") + (stops->size() > 1 ? ", from frame " : ", at frame ") +
         grouped(stops->front());
}

}  // namespace

void BreakpointList::draw(const Ui& ui, Rect rect) {
  const BreakpointSet& set = ui.bench.board.breakpoints();
  const std::vector<int> listed = set.listed();
  if (std::ranges::count(listed, edited_) == 0) edited_ = -1;
  const bool is_editing = edited_ >= 0;
  Rect footer = rect.cut_bottom(ui.px(40)).inset(ui.px(12), ui.px(6));
  if (is_editing) {
    editor_.draw(ui, rect.inset(ui.px(14), ui.px(4)), edited_);
    if (button(ui.painter, "done", footer.cut_left(button_width(ui.painter, "Done")), "Done",
               Look::Primary)) {
      edited_ = -1;
      return;
    }
    ui.painter.text(footer, stops_text(ui, edited_), ui.theme.muted, Font::Small, Align::Right);
    return;
  }
  draw_list(ui, rect, listed);
  if (button(ui.painter, "new", footer.cut_right(button_width(ui.painter, "New…")), "New…",
             Look::Plain, "A breakpoint with conditions")) {
    edited_ = static_cast<int>(set.all().size());
    ui.ask([](Workbench& bench) { bench.board.breakpoints().add({}); });
  }
  action_button(ui, footer, ActionId::RunBack, Look::Plain, "Run Back");
  action_button(ui, footer, ActionId::RunForward, Look::Primary, "Run Forward");
}

void BreakpointList::draw_list(const Ui& ui, Rect rect, const std::vector<int>& listed) {
  const std::vector<replay::Breakpoint> offered = offered_breakpoints(ui, listed);
  const int set_count = static_cast<int>(listed.size());
  ui.painter.text(rect.cut_top(ui.px(24)).inset(ui.px(14), 0),
                  ui.bench.board.selected_cell() ? "Stop when…"
                                                 : "Stop when…  (click a cell or a box for more)",
                  ui.theme.muted, Font::Small);
  const auto draw_row = [&](const RowList::Row& row) {
    if (row.index < set_count) return draw_set(ui, row, listed[row.index]);
    Rect rest = row.rect.inset(ui.px(8), 0);
    const Colour colour = row.is_hovered ? ui.theme.text : ui.theme.muted;
    draw_icon(ui.painter, Icon::Plus, rest.cut_left(ui.px(16)).centre(), ui.px(12), colour);
    rest.cut_left(ui.px(8));
    ui.painter.text(rest, describe(offered[row.index - set_count]), colour);
  };
  const std::optional<int> clicked =
      rows_.draw(ui.painter, "breakpoints", rect, set_count + static_cast<int>(offered.size()),
                 ui.px(38), -1, draw_row);
  if (!clicked) return;
  if (*clicked < set_count) {
    edited_ = listed[*clicked];
    return;
  }
  ui.ask([breakpoint = offered[*clicked - set_count]](Workbench& bench) {
    bench.board.breakpoints().add(breakpoint);
  });
}

void BreakpointList::draw_set(const Ui& ui, const RowList::Row& row, int index) {
  const UserBreakpoint& set = ui.bench.board.breakpoints().all()[index];
  Rect rest = row.rect.inset(ui.px(8), 0);
  const Rect box = rest.cut_left(ui.px(24));
  ui.painter.landmark("switch of a breakpoint", box);
  if (checkbox(ui.painter, "on", box, "", set.is_on)) {
    ui.ask([index, is_on = !set.is_on](Workbench& bench) {
      bench.board.breakpoints().set_on(index, is_on);
    });
  }
  if (row.is_hovered) {
    if (set.breakpoint.cell) ui.requests.hovered = set.breakpoint.cell;
    const auto slot = [&] { return rest.cut_right(ui.px(26)).centred(ui.px(26), ui.px(24)); };
    if (icon_button(ui.painter, "delete", slot(), Icon::Close, "Delete", Look::Quiet))
      ui.ask([index](Workbench& bench) { bench.board.breakpoints().remove(index); });
    if (icon_button(ui.painter, "edit", slot(), Icon::Pencil, "Conditions", Look::Quiet))
      edited_ = index;
  }
  if (const std::vector<int>* const stops = known_stops(ui, index);
      stops != nullptr && !row.is_hovered) {
    const std::string count = stops->empty() ? "no stops" : counted(stops->size(), "stop");
    rest.cut_right(ui.painter.text(rest, count, ui.theme.muted, Font::Small, Align::Right) +
                   ui.px(8));
  }
  const std::string text = describe(set.breakpoint);
  const Colour colour = set.is_on ? ui.theme.text : ui.theme.muted;
  const float height = ui.painter.height_of_paragraph(text, rest.width(), Font::Small);
  if (ui.painter.width_of(text) > rest.width() && height <= rest.height()) {
    ui.painter.paragraph(rest.centred(rest.width(), height), text, colour, Font::Small);
  } else {
    ui.painter.text(rest, text, colour);
  }
}

}  // namespace sokoscope

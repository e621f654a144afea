#include "tools/workbench/ui/context.h"

#include "core/debug/cell_history.h"
#include "tools/workbench/model/actions/actions.h"

namespace sokoscope {
namespace {

Look look_of(const Ui& ui, const Action& action, Look usual) {
  if (!action.can_run(ui.bench)) return Look::Disabled;
  return action.is_on && action.is_on(ui.bench) ? Look::Chosen : usual;
}

}  // namespace

const std::vector<CellSurvey>& Derived::survey(const Workbench& bench) {
  return survey_.get({bench.session.revision(), bench.view.overlays},
                     [&] { return survey_cells(bench.session, bench.view.overlays); });
}

const CellStory& Derived::story(const Workbench& bench) {
  const View& view = bench.view;
  return story_.get({bench.session.frames_revision(), view.selected, view.selected_in_frame}, [&] {
    if (!view.selected) return CellStory{};
    const Frames& frames = bench.session.frames();
    BoxTrail trail =
        box_trail(frames, std::min(view.selected_in_frame, frames.last_frame()), *view.selected);
    return CellStory{frames_touching(frames, *view.selected), std::move(trail.frames),
                     std::move(trail.cells)};
  });
}

const HallOfFame& Derived::hall(const Workbench& bench) {
  return hall_.get({bench.library.revision(), bench.current ? bench.current->file : -1,
                    bench.game.wins_recorded},
                   [&] { return hall_of_fame(bench); });
}

Colour Ui::colour_of(Tone tone) const {
  switch (tone) {
    case Tone::Good: return theme.good;
    case Tone::Warning: return theme.warning;
    case Tone::Bad: return theme.bad;
    case Tone::Plain: break;
  }
  return theme.muted;
}

void Ui::ask_action(std::string_view name) const {
  ask([&action = action_named(name)](Workbench& workbench) { run_action(workbench, action); });
}

void Ui::ask_seek(int frame) const {
  ask([frame](Workbench& workbench) { seek(workbench, frame); });
}

void Ui::ask_select(Cell cell) const {
  ask([cell](Workbench& workbench) {
    workbench.view.selected = cell;
    workbench.view.selected_in_frame = workbench.session.frame();
    workbench.view.inspector = InspectorTab::Cell;
  });
}

std::string tip_of(std::string_view action) {
  const Action& found = action_named(action);
  std::string tip(found.label);
  if (!found.chords.empty()) tip.append(" (").append(found.chords.front()).append(")");
  return tip;
}

void action_button(const Ui& ui, Rect& strip, const char* name, Look look, std::string_view label) {
  const Action& action = action_named(name);
  if (label.empty()) label = action.label;
  const float width = button_width(ui.painter, label);
  if (width > strip.width()) return;
  if (button(ui.painter, name, strip.cut_left(width), label, look_of(ui, action, look),
             tip_of(name))) {
    ui.ask_action(name);
  }
  strip.cut_left(ui.px(4));
}

void action_icon(const Ui& ui, Rect rect, const char* name, Icon icon, Look look) {
  if (icon_button(ui.painter, name, rect, icon, tip_of(name),
                  look_of(ui, action_named(name), look))) {
    ui.ask_action(name);
  }
}

void tone_mark(const Ui& ui, Rect rect, Tone tone) {
  constexpr std::array kIcons{Icon::Pending, Icon::Tick, Icon::Warning, Icon::Error};
  draw_icon(ui.painter, kIcons[static_cast<int>(tone)], rect.centre(), ui.px(12),
            ui.colour_of(tone));
}

Rect panel_tabs(const Ui& ui, const char* id, Rect& rect, std::span<const std::string> labels,
                int chosen, const std::function<void(Workbench&, int)>& choose) {
  Rect strip = rect.cut_top(ui.px(37)).inset(ui.px(6), 0);
  const int index = tabs(ui.painter, id, strip, labels, chosen);
  if (index != chosen) ui.ask([choose, index](Workbench& bench) { choose(bench, index); });
  return strip.inset(ui.px(8), 0);
}

}  // namespace sokoscope

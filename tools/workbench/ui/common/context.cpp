#include "tools/workbench/ui/common/context.h"

#include "core/replay/cell_history.h"

namespace sokoscope {
namespace {

Look look_of(const Ui& ui, const Action& action, Look usual) {
  if (!action.can_run(ui.bench)) return Look::Disabled;
  return action.is_on && action.is_on(ui.bench) ? Look::Chosen : usual;
}

}  // namespace

const std::vector<CellSurvey>& Derived::survey(const Workbench& bench) {
  return survey_.get({bench.board.session().revision(), bench.shell.view.overlays}, [&] {
    return survey_cells(bench.board.session(), bench.shell.view.overlays);
  });
}

const CellTimeline& Derived::timeline(const Workbench& bench) {
  const std::optional<SelectedCell>& selected = bench.board.selected_cell();
  return timeline_.get({bench.board.session().frames_revision(), selected}, [&] {
    if (!selected) return CellTimeline{};
    const Frames& frames = bench.board.session().frames();
    replay::BoxTrail trail =
        replay::box_trail(frames, std::min(selected->frame, frames.last_frame()), selected->cell);
    const replay::BoxOrigin box{trail.cells.empty() ? Cell{} : trail.cells.front(),
                                trail.first_frame};
    return CellTimeline{replay::frames_touching(frames, selected->cell), std::move(trail.frames),
                        std::move(trail.cells), box};
  });
}

const std::vector<replay::BranchNode>& Derived::branch_tree(const Workbench& bench) {
  const Session& session = bench.board.session();
  return branch_tree_.get(session.frames_revision(), [&] {
    return session.game() != nullptr ? replay::branch_tree(*session.game())
                                     : replay::branch_tree(*session.history());
  });
}

const HallOfFame& Derived::hall(const Workbench& bench) {
  const Document* const pack = bench.board.document();
  return hall_.get({pack != nullptr ? pack->revision() : 0, pack, bench.records.revision()}, [&] {
    return pack != nullptr ? bench.records.hall_of_fame(pack->id()) : HallOfFame{};
  });
}

const TileMap& Derived::tiles(const Workbench& bench) {
  const Grid& grid = bench.board.session().shown().grid;
  return *tiles_.get({bench.board.session().revision(), &grid}, [&] { return TileMap(grid); });
}

std::string Derived::description(const Workbench& bench, Cell cell) {
  const Grid& grid = bench.board.session().shown().grid;
  std::string text = describe(grid[cell], grid.labels);
  if (!(grid[cell] & kDoor)) return text;
  return text + (tiles(bench).is_shut(cell) ? ", shut" : ", open");
}

const std::vector<std::string>& Derived::offered_labels(const Workbench& bench) {
  const EditActivity& editor = *bench.navigator.activity<EditActivity>();
  return labels_.get({bench.board.session().revision(), editor.tools().label},
                     [&] { return editor.offered_labels(); });
}

const Comparison* Ui::comparison() const {
  const Viewer* const viewer = bench.navigator.viewer();
  return viewer != nullptr && viewer->comparison() ? &*viewer->comparison() : nullptr;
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

void Ui::ask_action(ActionId action) const {
  ask([action](Workbench& same) { run_action(same, action); });
}

void Ui::ask_to_close_dialog() const {
  ask([](Workbench& same) { same.shell.dialogs.close(); });
}

void Ui::ask_seek(int frame) const {
  ask([frame](Workbench& same) { same.navigator.seek(frame); });
}

void Ui::ask_select(Cell cell) const {
  ask([cell](Workbench& same) { same.board.select_cell(cell); });
}

std::string tip_of(ActionId id) {
  const Action& action = action_of(id);
  std::string tip(action.label);
  if (!action.chords.empty()) tip.append(" (").append(action.chords.front()).append(")");
  return tip;
}

std::string short_text_of(Cell cell) {
  return std::to_string(cell.row) + ',' + std::to_string(cell.column);
}

void action_button(const Ui& ui, Rect& strip, ActionId id, Look look, std::string_view label) {
  const Action& action = action_of(id);
  if (label.empty()) label = action.label;
  const float width = button_width(ui.painter, label);
  if (width > strip.width()) return;
  ImGui::PushID(static_cast<int>(id));
  if (button(ui.painter, "action", strip.cut_left(width), label, look_of(ui, action, look),
             tip_of(id))) {
    ui.ask_action(id);
  }
  ImGui::PopID();
  strip.cut_left(ui.px(4));
}

void action_icon(const Ui& ui, Rect rect, ActionId id, Icon icon, Look look) {
  ImGui::PushID(static_cast<int>(id));
  if (icon_button(ui.painter, "action", rect, icon, tip_of(id), look_of(ui, action_of(id), look))) {
    ui.ask_action(id);
  }
  ImGui::PopID();
}

void tone_mark(const Ui& ui, Rect rect, Tone tone) {
  constexpr std::array kIcons{Icon::Pending, Icon::Tick, Icon::Warning, Icon::Error};
  draw_icon(ui.painter, kIcons[static_cast<int>(tone)], rect.centre(), ui.px(12),
            ui.colour_of(tone));
}

Rect panel_tabs(const Ui& ui, const char* id, Rect& rect, std::span<const std::string> labels,
                int& chosen) {
  Rect strip = rect.cut_top(ui.px(37)).inset(ui.px(6), 0);
  chosen = tabs(ui.painter, id, strip, labels, chosen);
  return strip.inset(ui.px(8), 0);
}

}  // namespace sokoscope

#include "tools/workbench/ui/board/toolbars.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/ui/board/game_controls.h"
#include "tools/workbench/ui/board/push_graph.h"
#include "tools/workbench/ui/board/timeline.h"

namespace sokoscope {
namespace {

Rect next_slot(const Ui& ui, Rect& strip) {
  const Rect slot = strip.cut_left(ui.px(32));
  strip.cut_left(ui.px(4));
  return slot;
}

/// Cuts the counts off the right of `strip`, shorter where they must leave it `reserved` room.
void draw_counts(const Ui& ui, Rect& strip, float reserved) {
  const Session& session = ui.session();
  const Frames& frames = session.frames();
  const std::string frame = grouped(session.frame());
  const std::string pushes = grouped(frames.pushes_until(session.frame()));
  const char* const unit = session.trace() != nullptr ? "frame" : "move";
  std::string text =
      fmt::format("{} {} / {}   push {} / {}", unit, frame, grouped(frames.last_frame()), pushes,
                  grouped(frames.push_frames().size()));
  if (ui.painter.width_of(text, Font::Mono) > strip.width() - reserved) {
    text = fmt::format("{} {}  push {}", unit, frame, pushes);
  }
  const Rect rect = strip.cut_right(
      std::min(ui.painter.width_of(text, Font::Mono) + 1, std::max(0.F, strip.width() - reserved)));
  if (rect.empty()) return;
  const Touch state = touch("counts", rect);
  ui.painter.text(rect, text, ui.theme.text, Font::Mono, Align::Right);
  if (state.is_hovered) ui.painter.tooltip(tip_of(ActionId::GoToFrame));
  if (state.was_clicked) ui.ask_action(ActionId::GoToFrame);
  strip.cut_right(ui.px(8));
}

void draw_play_controls(const Ui& ui, Rect strip) {
  draw_counts(ui, strip, ui.px(116));
  action_icon(ui, next_slot(ui, strip), ActionId::Undo, Icon::Undo);
  action_icon(ui, next_slot(ui, strip), ActionId::Redo, Icon::Redo);
  action_icon(ui, next_slot(ui, strip), ActionId::Restart, Icon::Restart);
  strip.cut_left(ui.px(8));
  action_button(ui, strip, ActionId::Hint);
  if (ui.session().game() != nullptr) return draw_game_actions(ui, strip);
  action_button(ui, strip, ActionId::ToggleReverse, Look::Plain, "Reverse");
  strip.cut_left(ui.px(8));
  action_button(ui, strip, ActionId::PreviousLevel, Look::Plain, "Previous");
  action_button(ui, strip, ActionId::NextLevel, Look::Plain, "Next");
}

void draw_replay_controls(const Ui& ui, Rect strip) {
  const bool is_playing = ui.bench.navigator.viewer()->is_playing();
  draw_counts(ui, strip, ui.px(260));
  action_icon(ui, next_slot(ui, strip), ActionId::FirstFrame, Icon::First);
  action_icon(ui, next_slot(ui, strip), ActionId::PreviousPush, Icon::PushBack);
  action_icon(ui, next_slot(ui, strip), ActionId::StepBack, Icon::Back);
  action_icon(ui, next_slot(ui, strip), ActionId::PlayOrPause,
              is_playing ? Icon::Pause : Icon::Play, Look::Primary);
  action_icon(ui, next_slot(ui, strip), ActionId::StepForward, Icon::Forward);
  action_icon(ui, next_slot(ui, strip), ActionId::NextPush, Icon::PushForward);
  action_icon(ui, next_slot(ui, strip), ActionId::LastFrame, Icon::Last);
  const std::string speed = counted(ui.view().frames_per_second(), "move") + "/s";
  const float width = std::max(ui.px(76), ui.painter.width_of(speed) + ui.px(6));
  if (strip.width() < width + ui.px(52)) return;
  strip.cut_left(ui.px(4));
  action_icon(ui, strip.cut_left(ui.px(24)), ActionId::Slower, Icon::Minus, Look::Quiet);
  ui.painter.text(strip.cut_left(width), speed, ui.theme.muted, Font::Text, Align::Centre);
  action_icon(ui, strip.cut_left(ui.px(24)), ActionId::Faster, Icon::Plus, Look::Quiet);
}

/// A button that shows a cell.
bool cell_button(const Ui& ui, Rect slot, Flags flags, const Labels& labels, const std::string& tip,
                 bool is_on) {
  const bool was_clicked = button(ui.painter, "cell", slot, "", Look::Plain, tip);
  ui.painter.landmark(tip, slot);
  ui.art.draw_cell(ui.painter, flags, slot.centred(ui.px(22), ui.px(22)), labels);
  if (is_on) ui.painter.outline(slot, ui.theme.accent, ui.px(5), ui.px(2));
  return was_clicked;
}

void draw_brushes(const Ui& ui, Rect& strip,
                  std::initializer_list<std::pair<ActionId, Brush>> brushes) {
  Labels labels = ui.session().level().grid.labels;
  const Label label =
      labels.add(ui.bench.navigator.activity<EditActivity>()->tools().label).value_or(0);
  for (const auto& [action, brush] : brushes) {
    ImGui::PushID(static_cast<int>(action));
    if (cell_button(ui, next_slot(ui, strip), paint_of(brush, label), labels, tip_of(action),
                    action_of(action).is_on(ui.bench))) {
      ui.ask_action(action);
    }
    ImGui::PopID();
  }
}

void draw_labels(const Ui& ui, Rect strip) {
  const EditActivity& editor = *ui.bench.navigator.activity<EditActivity>();
  Labels labels = ui.session().level().grid.labels;
  Rect buttons = strip.cut_right(button_width(ui.painter, "Rules…"));
  action_button(ui, buttons, ActionId::ShowRules, Look::Quiet, "Rules…");
  strip.cut_left(ui.painter.text(strip, "Label", ui.theme.muted) + ui.px(8));
  for (const std::string& name : ui.derived.offered_labels(ui.bench)) {
    if (strip.width() < ui.px(2 * 36)) break;
    const Label label = labels.add(name).value_or(0);
    ImGui::PushID(label);
    if (cell_button(ui, next_slot(ui, strip), labelled(kBox, label), labels,
                    name.empty() ? "No label (C)" : "Label " + name + " (C)",
                    name == editor.tools().label)) {
      ui.ask_activity<EditActivity>(with(&EditActivity::pick_label, name));
    }
    ImGui::PopID();
  }
  action_icon(ui, next_slot(ui, strip), ActionId::NameLabel, Icon::Plus, Look::Quiet);
}

void draw_editor_controls(const Ui& ui, Rect strip, Rect below) {
  using Id = ActionId;
  draw_brushes(ui, strip,
               {{Id::PaintWall, Brush::Wall},
                {Id::PaintFloor, Brush::Floor},
                {Id::PaintBox, Brush::Box},
                {Id::PaintGoal, Brush::Goal},
                {Id::PaintPlayer, Brush::Player},
                {Id::PaintBoxOnGoal, Brush::BoxOnGoal},
                {Id::PaintPlayerOnGoal, Brush::PlayerOnGoal}});
  action_icon(ui, next_slot(ui, strip), ActionId::Erase, Icon::Close);
  strip.cut_left(ui.px(8));
  action_icon(ui, next_slot(ui, strip), ActionId::PencilTool, Icon::Pencil);
  action_icon(ui, next_slot(ui, strip), ActionId::LineTool, Icon::Line);
  action_icon(ui, next_slot(ui, strip), ActionId::RectangleTool, Icon::Rectangle);
  action_icon(ui, next_slot(ui, strip), ActionId::SelectTool, Icon::Select);
  strip.cut_left(ui.px(8));
  action_icon(ui, next_slot(ui, strip), ActionId::Undo, Icon::Undo);
  action_icon(ui, next_slot(ui, strip), ActionId::Redo, Icon::Redo);

  below.cut_top(ui.px(4));
  strip = below.cut_top(ui.px(28));
  draw_brushes(ui, strip,
               {{Id::PaintHole, Brush::Hole},
                {Id::PaintHazard, Brush::Hazard},
                {Id::PaintIce, Brush::Ice},
                {Id::PaintPlate, Brush::Plate},
                {Id::PaintDoor, Brush::Door},
                {Id::PaintExit, Brush::Exit}});
  strip.cut_left(ui.px(8));
  draw_labels(ui, strip);

  below = below.centred(below.width(), ui.px(28));
  action_button(ui, below, ActionId::SwitchEdit, Look::Primary, "Try It");
  const Remark verdict = ui.bench.navigator.activity<EditActivity>()->verdict();
  Rect said = below.cut_right(ui.painter.width_of(verdict.text) + ui.px(22));
  if (verdict.tone == Tone::Good) {
    if (button(ui.painter, "verdict", said.inset(-ui.px(4), 0), "", Look::Quiet,
               tip_of(ActionId::PlaySolution))) {
      ui.ask_action(ActionId::PlaySolution);
    }
    draw_icon(ui.painter, Icon::Play, said.cut_left(ui.px(20)).centre(), ui.px(12), ui.theme.good);
  } else {
    tone_mark(ui, said.cut_left(ui.px(20)), verdict.tone);
  }
  ui.painter.text(said, verdict.text, ui.colour_of(verdict.tone));
  action_button(ui, below, ActionId::WallIn, Look::Quiet, "Enclose");
  action_button(ui, below, ActionId::Crop, Look::Quiet);
  action_button(ui, below, ActionId::RotateRight, Look::Quiet, "Rotate");
  action_button(ui, below, ActionId::MirrorLeftRight, Look::Quiet, "Mirror");
  action_button(ui, below, ActionId::EditLevelTexts, Look::Quiet, "Title…");
}

}  // namespace

void draw_toolbar(const Ui& ui, Rect rect) {
  const Clip clip(rect);
  ui.painter.fill(rect, ui.theme.panel);
  rect = rect.inset(ui.px(15), 0);
  rect.cut_top(ui.px(10));
  const Rect strip = rect.cut_top(ui.px(28));
  if (ui.mode() == Mode::Edit) return draw_editor_controls(ui, strip, rect);
  ui.mode() == Mode::Play ? draw_play_controls(ui, strip) : draw_replay_controls(ui, strip);
  draw_push_graph(ui, rect.cut_top(height_of_push_graph(ui)));
  draw_timeline(ui, rect.inset(0, ui.px(4)));
}

}  // namespace sokoscope

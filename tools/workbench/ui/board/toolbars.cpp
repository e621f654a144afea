#include "tools/workbench/ui/board/toolbars.h"

#include <fmt/format.h>

#include "core/text/display.h"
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
  const Session& session = ui.bench.session;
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
  if (state.is_hovered) ui.painter.tooltip(tip_of("go-to-frame"));
  if (state.was_clicked) ui.ask_action("go-to-frame");
  strip.cut_right(ui.px(8));
}

void draw_play_controls(const Ui& ui, Rect strip) {
  draw_counts(ui, strip, ui.px(116));
  action_icon(ui, next_slot(ui, strip), "undo", Icon::Undo);
  action_icon(ui, next_slot(ui, strip), "redo", Icon::Redo);
  action_icon(ui, next_slot(ui, strip), "restart", Icon::Restart);
  strip.cut_left(ui.px(8));
  action_button(ui, strip, "hint");
  strip.cut_left(ui.px(8));
  action_button(ui, strip, "previous-level", Look::Plain, "Previous");
  action_button(ui, strip, "next-level", Look::Plain, "Next");
}

void draw_replay_controls(const Ui& ui, Rect strip) {
  const Transport& transport = ui.bench.transport;
  draw_counts(ui, strip, ui.px(260));
  action_icon(ui, next_slot(ui, strip), "first-frame", Icon::First);
  action_icon(ui, next_slot(ui, strip), "previous-push", Icon::PushBack);
  action_icon(ui, next_slot(ui, strip), "step-back", Icon::Back);
  action_icon(ui, next_slot(ui, strip), "play", transport.is_playing ? Icon::Pause : Icon::Play,
              Look::Primary);
  action_icon(ui, next_slot(ui, strip), "step-forward", Icon::Forward);
  action_icon(ui, next_slot(ui, strip), "next-push", Icon::PushForward);
  action_icon(ui, next_slot(ui, strip), "last-frame", Icon::Last);
  const std::string speed = counted(transport.frames_per_second(), "move") + "/s";
  const float width = std::max(ui.px(76), ui.painter.width_of(speed) + ui.px(6));
  if (strip.width() < width + ui.px(52)) return;
  strip.cut_left(ui.px(4));
  action_icon(ui, strip.cut_left(ui.px(24)), "slower", Icon::Minus, Look::Quiet);
  ui.painter.text(strip.cut_left(width), speed, ui.theme.muted, Font::Text, Align::Centre);
  action_icon(ui, strip.cut_left(ui.px(24)), "faster", Icon::Plus, Look::Quiet);
}

void draw_brushes(const Ui& ui, Rect& strip) {
  constexpr std::array<std::pair<const char*, Flags>, 7> kBrushes{
      {{"paint-wall", kWall},
       {"paint-floor", kFloor},
       {"paint-box", kBox},
       {"paint-goal", kGoal},
       {"paint-player", kPlayer},
       {"paint-box-on-goal", kBox | kGoal},
       {"paint-player-on-goal", kPlayer | kGoal}}};
  for (std::size_t index = 0; index < kBrushes.size(); ++index) {
    const auto [action, flags] = kBrushes[index];
    const Rect slot = next_slot(ui, strip);
    if (button(ui.painter, action, slot, "", Look::Plain, tip_of(action))) ui.ask_action(action);
    ui.painter.landmark(tip_of(action), slot);
    ui.art.draw_cell(ui.painter, flags, slot.centred(ui.px(22), ui.px(22)));
    if (ui.bench.editor.brush == static_cast<Brush>(index)) {
      ui.painter.outline(slot, ui.theme.accent, ui.px(5), ui.px(2));
    }
  }
  action_icon(ui, next_slot(ui, strip), "erase", Icon::Close);
}

void draw_editor_controls(const Ui& ui, Rect strip, Rect below) {
  draw_brushes(ui, strip);
  strip.cut_left(ui.px(8));
  action_icon(ui, next_slot(ui, strip), "pencil", Icon::Pencil);
  action_icon(ui, next_slot(ui, strip), "line", Icon::Line);
  action_icon(ui, next_slot(ui, strip), "rectangle", Icon::Rectangle);
  action_icon(ui, next_slot(ui, strip), "select", Icon::Select);
  strip.cut_left(ui.px(8));
  action_icon(ui, next_slot(ui, strip), "undo", Icon::Undo);
  action_icon(ui, next_slot(ui, strip), "redo", Icon::Redo);

  below = below.centred(below.width(), ui.px(28));
  action_button(ui, below, "switch-edit", Look::Primary, "Try It");
  const Remark& verdict = ui.bench.editor.verdict;
  Rect said = below.cut_right(ui.painter.width_of(verdict.text) + ui.px(22));
  tone_mark(ui, said.cut_left(ui.px(20)), verdict.tone);
  ui.painter.text(said, verdict.text, ui.colour_of(verdict.tone));
  action_button(ui, below, "wall-in", Look::Quiet);
  action_button(ui, below, "crop", Look::Quiet);
  action_button(ui, below, "rotate-right", Look::Quiet, "Rotate");
  action_button(ui, below, "mirror", Look::Quiet, "Mirror");
  action_button(ui, below, "level-texts", Look::Quiet, "Title…");
}

}  // namespace

void draw_toolbar(const Ui& ui, Rect rect) {
  const Clip clip(rect);
  ui.painter.fill(rect, ui.theme.panel);
  rect = rect.inset(ui.px(15), 0);
  rect.cut_top(ui.px(10));
  const Rect strip = rect.cut_top(ui.px(28));
  if (ui.bench.mode == Mode::Edit) return draw_editor_controls(ui, strip, rect);
  ui.bench.mode == Mode::Play ? draw_play_controls(ui, strip) : draw_replay_controls(ui, strip);
  draw_timeline(ui, rect.inset(0, ui.px(4)));
}

}  // namespace sokoscope

#include "tools/workbench/ui/panels/history_list.h"

#include <fmt/format.h>

#include "core/text/display.h"

namespace sokoscope {
namespace {

struct HistoryColumns {
  Rect number;
  Rect move;
  Rect player;
  Rect box;

  HistoryColumns(const Ui& ui, Rect row, float number_width)
      : number(row.cut_left(number_width)),
        move(row.cut_left(ui.px(48))),
        player(row.cut_left(std::floor(row.width() / 2))),
        box(row) {}
};

/// Where the column is narrow, only where the piece went.
void draw_shift(const Ui& ui, Rect rect, const std::optional<Shift>& shift, Colour colour,
                const std::string& remark = "") {
  if (!shift) return;
  const std::string to = "→ " + short_text_of(shift->to) + remark;
  const std::string whole = short_text_of(shift->from) + " " + to;
  const auto fits = [&](Font font) {
    return ui.painter.width_of(whole, font) + ui.px(8) <= rect.width();
  };
  if (fits(Font::Mono)) return void(ui.painter.text(rect, whole, colour, Font::Mono));
  ui.painter.text(rect, fits(Font::MonoSmall) ? whole : to, colour, Font::MonoSmall);
}

bool is_at_fault(const Workbench& bench, int frame) {
  if (const trace::Trace* const trace = bench.board.session().trace())
    return trace->fault_at(frame) != nullptr;
  const replay::LosingMove* const analysis = bench.navigator.losing_move();
  return frame == bench.board.session().frames().last_frame() + 1 ||
         (analysis != nullptr && analysis->is_exact() && analysis->first_lost == frame);
}

void draw_step(const Ui& ui, Rect row, int frame, float number_width) {
  const Session& session = ui.session();
  const HistoryColumns columns(ui, row.inset(ui.px(10), 0), number_width);
  const Colour colour = frame <= session.frame() ? ui.theme.text : ui.theme.faint;
  if (is_at_fault(ui.bench, frame)) ui.painter.fill(row.cut_left(ui.px(3)), ui.theme.bad);
  ui.painter.text(columns.number, std::to_string(frame), colour, Font::Mono);
  if (frame == 0) return void(ui.painter.text(columns.player, "start", ui.theme.muted));
  const Rect wide{columns.player.left, row.top, columns.box.right, row.bottom};
  if (const int past_end = frame - session.frames().last_frame(); past_end > 0) {
    const Line& line = session.history()->line();
    const Colour tail = past_end == 1 ? ui.theme.bad : ui.theme.faint;
    ui.painter.text(columns.move, std::string(1, letter_of(line.unplayed()[past_end - 1])), tail,
                    Font::Mono);
    ui.painter.text(wide, past_end == 1 ? line.illegal()->cause : "not played", tail);
    return;
  }
  const Transition step = session.frames().transition_at(frame);
  const bool is_lit_push = step.box && frame <= session.frame();
  if (step.direction) {
    ui.painter.text(columns.move, std::string(1, letter_of(*step.direction, step.box.has_value())),
                    is_lit_push ? ui.theme.warning : colour, Font::Mono);
  } else {
    ui.painter.text(columns.move, step.word, colour, Font::Small);
  }
  draw_shift(ui, columns.player, step.player, colour);
  draw_shift(ui, columns.box, step.box, colour,
             (step.fills ? " hole" : "") +
                 (step.boxes_behind > 0 ? " +" + grouped(step.boxes_behind) : ""));
}

}  // namespace

void draw_history(const Ui& ui, Rect rect, RowList& rows) {
  const Session& session = ui.session();
  const int last = session.frames().last_frame();
  const History* const history = session.history();
  const int tail = history != nullptr ? static_cast<int>(history->line().unplayed().size()) : 0;
  if (ui.mode() == Mode::Pack) {
    return guidance(
        ui.painter, rect,
        "Click a heading to sort. Ctrl or Shift selects several levels. Drag them to reorder, or "
        "onto another pack in the list. Enter plays a level, and E edits it.");
  }
  if (last + tail == 0) {
    return guidance(ui.painter, rect,
                    ui.mode() == Mode::Edit
                        ? "Drag to paint, with the right button to erase. Paint past the edge to "
                          "grow the level. Shift fills a rectangle. E tries the level out."
                        : "No moves yet. In Play, move with the arrow keys or WASD, or click where "
                          "you want to go.");
  }
  std::string footer = fmt::format("{} to undo  ·  {} to redo", grouped(session.frame()),
                                   grouped(last - session.frame()));
  if (tail > 0) footer += fmt::format("  ·  {} not played", grouped(tail));
  ui.painter.text(rect.cut_bottom(ui.px(30)).inset(ui.px(16), 0), footer, ui.theme.muted,
                  Font::Small);
  const float number_width =
      std::max(ui.px(36), ui.painter.width_of(std::to_string(last + tail), Font::Mono) + ui.px(10));
  const HistoryColumns heads(ui, rect.cut_top(ui.px(26)).inset(ui.px(16), 0), number_width);
  ui.painter.text(heads.number, "#", ui.theme.muted, Font::Small);
  ui.painter.text(heads.move, "Move", ui.theme.muted, Font::Small);
  ui.painter.text(heads.player, "Player (row,col)", ui.theme.muted, Font::Small);
  ui.painter.text(heads.box, "Box (row,col)", ui.theme.muted, Font::Small);
  const std::optional<int> clicked =
      rows.draw(ui.painter, "history", rect, last + tail + 1, ui.px(25), session.frame(),
                [&](const RowList::Row& row) { draw_step(ui, row.rect, row.index, number_width); });
  if (clicked) ui.ask_seek(*clicked);
}

}  // namespace sokoscope

#include "tools/workbench/ui/panels/history_list.h"

#include <fmt/format.h>

#include "core/text/display.h"

namespace sokoscope {
namespace {

/// Which frame each row shows. Folded, there is a row for the start, for each push and for the last
/// frame. Moves that were not played count as frames past the last.
class HistoryRows {
 public:
  struct Entry {
    int frame = 0;
    int stop = 0;    ///< the number of the folded row; 0 for any other
    int walked = 0;  ///< frames between it and the folded row before
  };

  /// `unfolded` is the stop whose walk has rows of its own, or 0.
  HistoryRows(const Frames& frames, bool is_folded, int unfolded)
      : frames_(frames), is_folded_(is_folded), unfolded_(unfolded) {}

  int row_of(int frame) const {
    const int last = frames_.last_frame();
    if (!is_folded_ || frame == 0) return frame;
    if (frame > last) return row_of(last) + frame - last;
    const int stop = frames_.pushes_until(frame - 1) + 1;
    if (stop == unfolded_) return stop - 1 + frame - frame_of(stop - 1);
    return stop + (stop > unfolded_ ? walk_to(unfolded_) : 0);
  }

  Entry at(int row) const {
    const int last = frames_.last_frame();
    if (!is_folded_) return {row};
    if (row > row_of(last)) return {last + row - row_of(last)};
    if (row >= unfolded_ && row < unfolded_ + walk_to(unfolded_))
      return {frame_of(unfolded_ - 1) + 1 + row - unfolded_};
    const int stop = row - (row >= unfolded_ ? walk_to(unfolded_) : 0);
    return {frame_of(stop), stop, walk_to(stop)};
  }

 private:
  int frame_of(int stop) const {
    if (stop > std::ssize(frames_.push_frames())) return frames_.last_frame();
    return stop == 0 ? 0 : frames_.push_frames()[stop - 1];
  }
  int walk_to(int stop) const { return stop == 0 ? 0 : frame_of(stop) - frame_of(stop - 1) - 1; }

  const Frames& frames_;
  bool is_folded_;
  int unfolded_;
};

struct HistoryColumns {
  Rect number;
  Rect move;
  Rect needed;
  Rect player;
  Rect box;

  HistoryColumns(const Ui& ui, Rect row, float number_width, bool shows_needed)
      : number(row.cut_left(number_width)),
        move(row.cut_left(ui.px(44))),
        needed(row.cut_right(shows_needed ? ui.px(46) : 0)),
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

/// Whether any of the frames from `first` to `last` is.
bool is_at_fault(const Workbench& bench, int first, int last) {
  if (const trace::Trace* const trace = bench.board.session().trace()) {
    const auto fault = std::ranges::lower_bound(trace->faults(), first, {}, &trace::Fault::frame);
    return fault != trace->faults().end() && fault->frame <= last;
  }
  const replay::LosingMove* const analysis = bench.navigator.losing_move();
  return last == bench.board.session().frames().last_frame() + 1 ||
         (analysis != nullptr && analysis->is_exact() && analysis->first_lost >= first &&
          analysis->first_lost <= last);
}

void draw_pushes_needed(const Ui& ui, Rect rect, const ReplayActivity& replay, int frame) {
  const replay::PushesNeeded needed = replay.pushes_needed(frame);
  const std::string text = needed.is_lost() ? "lost"
                           : needed.can_win()
                               ? (needed.is_exact() ? "" : "≤") + grouped(needed.most)
                               : "?";
  const Colour colour = needed.is_lost()                            ? ui.theme.bad
                        : replay.curve().waste_at(frame) != nullptr ? ui.theme.warning
                        : needed.is_exact()                         ? ui.theme.good
                                                                    : ui.theme.muted;
  ui.painter.text(rect, text, colour, Font::Mono, Align::Right);
}

/// Returns whether it was clicked.
bool draw_fold(const Ui& ui, Rect rect, int walked, bool is_unfolded) {
  const Touch state = touch("fold", rect);
  const Colour colour = state.is_hovered ? ui.theme.text : ui.theme.muted;
  draw_icon(ui.painter, is_unfolded ? Icon::Unfolded : Icon::Forward,
            rect.cut_left(ui.px(10)).centre(), ui.px(10), colour);
  rect.cut_left(ui.px(5));
  const std::string steps = counted(walked, "step");
  const bool fits = ui.painter.width_of(steps, Font::Small) <= rect.width();
  ui.painter.text(rect, fits ? steps : grouped(walked), colour, Font::Small);
  return state.was_clicked;
}

void draw_step(const Ui& ui, const HistoryColumns& columns, int frame, bool shows_player) {
  const Session& session = ui.session();
  const Colour colour = frame <= session.frame() ? ui.theme.text : ui.theme.faint;
  ui.painter.text(columns.number, std::to_string(frame), colour, Font::Mono);
  if (frame == 0) return void(ui.painter.text(columns.player, "start", ui.theme.muted));
  const Rect wide{columns.player.left, columns.box.top, columns.box.right, columns.box.bottom};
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
  if (shows_player) draw_shift(ui, columns.player, step.player, colour);
  draw_shift(ui, columns.box, step.box, colour,
             (step.fills ? " hole" : "") +
                 (step.boxes_behind > 0 ? " +" + grouped(step.boxes_behind) : ""));
}

}  // namespace

void HistoryList::draw(const Ui& ui, Rect rect) {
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
  Rect footer = rect.cut_bottom(ui.px(32)).inset(ui.px(12), ui.px(5));
  static const std::vector<std::string> labels{"Moves", "Pushes"};
  const bool is_folded = shows_pushes_only_;
  shows_pushes_only_ = choice(ui.painter, "shown", footer, labels, is_folded ? 1 : 0) == 1;
  if (shows_pushes_only_ != is_folded) rows_ = {};
  ui.painter.text(footer.inset(ui.px(4), 0),
                  tail > 0 ? grouped(tail) + " not played"
                           : fmt::format("{} to undo  ·  {} to redo", grouped(session.frame()),
                                         grouped(last - session.frame())),
                  ui.theme.muted, Font::Small, Align::Right);

  if (std::exchange(unfolded_revision_, session.frames_revision()) != session.frames_revision())
    unfolded_ = 0;
  const HistoryRows rows(session.frames(), shows_pushes_only_, unfolded_);
  const auto* const replay = ui.bench.navigator.activity<ReplayActivity>();
  const bool shows_needed = shows_pushes_only_ && replay != nullptr && replay->is_charted();
  const float number_width =
      std::max(ui.px(32), ui.painter.width_of(std::to_string(last + tail), Font::Mono) + ui.px(10));
  const HistoryColumns heads(ui, rect.cut_top(ui.px(26)).inset(ui.px(16), 0), number_width,
                             shows_needed);
  ui.painter.text(heads.number, "#", ui.theme.muted, Font::Small);
  ui.painter.text(heads.move, "Move", ui.theme.muted, Font::Small);
  ui.painter.text(heads.player, shows_pushes_only_ ? "Walk before" : "Player (row,col)",
                  ui.theme.muted, Font::Small);
  ui.painter.text(heads.box, "Box (row,col)", ui.theme.muted, Font::Small);
  ui.painter.text(heads.needed, "To win", ui.theme.muted, Font::Small, Align::Right);
  const auto draw_row = [&, unfolded = unfolded_](const RowList::Row& row) {
    const auto [frame, stop, walked] = rows.at(row.index);
    const HistoryColumns columns(ui, row.rect.inset(ui.px(10), 0), number_width, shows_needed);
    if (is_at_fault(ui.bench, stop == unfolded ? frame : frame - walked, frame))
      ui.painter.fill(Rect(row.rect).cut_left(ui.px(3)), ui.theme.bad);
    draw_step(ui, columns, frame, stop == 0);
    if (shows_needed && frame <= last) draw_pushes_needed(ui, columns.needed, *replay, frame);
    if (walked > 0 && draw_fold(ui, columns.player, walked, stop == unfolded))
      unfolded_ = stop == unfolded ? 0 : stop;
  };
  if (const auto clicked = rows_.draw(ui.painter, "history", rect, rows.row_of(last + tail) + 1,
                                      ui.px(25), rows.row_of(session.frame()), draw_row)) {
    ui.ask_seek(rows.at(*clicked).frame);
  }
}

}  // namespace sokoscope

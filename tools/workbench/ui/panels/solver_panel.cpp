#include "tools/workbench/ui/panels/solver_panel.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/model/actions/actions.h"

namespace sokoscope {
namespace {

void draw_remark(const Ui& ui, Rect row, const Remark& remark) {
  tone_mark(ui, row.cut_left(ui.px(28)), remark.tone);
  ui.painter.text(row, remark.text, remark.tone == Tone::Plain ? ui.theme.muted : ui.theme.text);
}

/// The action's button at the start of a row, or Cancel while its job runs.
void draw_starter(const Ui& ui, Rect& row, const char* action, std::string_view label,
                  Job Solving::*job) {
  const Rect slot = row.cut_left(ui.px(136));
  if ((ui.bench.solving.*job).is_running()) {
    ImGui::PushID(action);
    if (button(ui.painter, "cancel", slot, "Cancel"))
      ui.ask([job](Workbench& bench) { (bench.solving.*job).cancel(); });
    ImGui::PopID();
    return;
  }
  const Look look = action_named(action).can_run(ui.bench) ? Look::Plain : Look::Disabled;
  if (button(ui.painter, action, slot, label, look, tip_of(action))) ui.ask_action(action);
}

void draw_search(const Ui& ui, Rect row) {
  const Solving& solving = ui.bench.solving;
  draw_starter(ui, row, "solve", "Solve From Here", &Solving::search);
  if (solving.search.is_running()) {
    return draw_remark(
        ui, row, {fmt::format("{}… {} so far", solving.activity, counted(solving.nodes, "node"))});
  }
  if (solving.offer && !solving.outcome.text.empty() &&
      button(ui.painter, "offer", row.cut_right(ui.px(64)), "Show")) {
    ui.ask(show_offer);
  }
  draw_remark(ui, row,
              solving.outcome.text.empty()
                  ? Remark{"Looks for a win from the position on the board."}
                  : solving.outcome);
}

void draw_check(const Ui& ui, Rect row) {
  const Solving& solving = ui.bench.solving;
  draw_starter(ui, row, "check", "Check Pack", &Solving::check);
  if (solving.checked_revision != ui.bench.library.revision() && !solving.check.is_running())
    return draw_remark(ui, row, {"Proves of every level whether it can be solved."});
  std::string text = fmt::format("{}: {} of {} solvable", solving.checked_name,
                                 grouped(solving.statuses[0]), grouped(solving.levels_to_check));
  for (const Status status : {Status::Unsolvable, Status::Unknown, Status::Invalid}) {
    const int count = solving.statuses[static_cast<int>(status)];
    if (count > 0) text += fmt::format(", {} {}", grouped(count), name_of(status));
  }
  if (solving.check.is_running()) {
    progress_bar(ui.painter, row.cut_right(std::floor(row.width() / 3)),
                 static_cast<float>(solving.levels_checked()) / solving.levels_to_check);
    return draw_remark(ui, row, {text});
  }
  if (solving.was_check_stopped) text += "; stopped before the rest";
  draw_remark(ui, row,
              {text, solving.statuses[0] == solving.levels_to_check ? Tone::Good : Tone::Warning});
}

void draw_outlook(const Ui& ui, Rect row) {
  draw_starter(ui, row, "losing-move", "Losing Move", &Solving::analysis);
  const LosingMove* const outlook = current_outlook(ui.bench);
  const Session& session = ui.bench.session;
  if (outlook == nullptr || session.frames().last_frame() == 0) {
    return draw_remark(ui, row, {"In Replay, finds the move after which there is no win."});
  }
  if (ui.bench.solving.analysis.is_running())
    return draw_remark(ui, row, {"Analysing the replay…"});
  const Tone tone = outlook->first_lost                                       ? Tone::Bad
                    : outlook->last_winnable == session.frames().last_frame() ? Tone::Good
                                                                              : Tone::Warning;
  draw_remark(ui, row, {describe(*outlook, session.history()->line()), tone});
}

}  // namespace

void draw_solver(const Ui& ui, Rect rect) {
  rect = rect.inset(ui.px(14), ui.px(2));
  for (const auto draw_row : {draw_search, draw_check, draw_outlook}) {
    if (rect.height() >= ui.px(30)) draw_row(ui, rect.cut_top(ui.px(33)).inset(0, ui.px(3)));
  }
}

}  // namespace sokoscope

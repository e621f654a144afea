#include "tools/workbench/ui/panels/solver_panel.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {
namespace {

void draw_remark(const Ui& ui, Rect row, const Remark& remark) {
  tone_mark(ui, row.cut_left(ui.px(28)), remark.tone);
  ui.painter.text(row, remark.text, remark.tone == Tone::Plain ? ui.theme.muted : ui.theme.text);
}

/// The action's button at the start of a row, or Cancel while its job runs.
void draw_starter(const Ui& ui, Rect& row, ActionId action, std::string_view label, bool is_running,
                  DeferredCommand cancel) {
  const Rect slot = row.cut_left(ui.px(136));
  const Look look = action_of(action).can_run(ui.bench) ? Look::Plain : Look::Disabled;
  ImGui::PushID(static_cast<int>(action));
  if (is_running) {
    if (button(ui.painter, "cancel", slot, "Cancel")) ui.ask(std::move(cancel));
  } else if (button(ui.painter, "start", slot, label, look, tip_of(action))) {
    ui.ask_action(action);
  }
  ImGui::PopID();
}

void draw_search(const Ui& ui, Rect row) {
  const Search& search = ui.bench.navigator.search();
  draw_starter(ui, row, ActionId::Solve, "Solve From Here", search.is_running(),
               [](Workbench& bench) { bench.navigator.search().cancel(); });
  if (search.is_running()) return draw_remark(ui, row, {search.progress()});
  if (search.has_solution() && button(ui.painter, "solution", row.cut_right(ui.px(64)), "Show")) {
    ui.ask([](Workbench& bench) { bench.navigator.search().show_solution(); });
  }
  draw_remark(ui, row,
              search.outcome().text.empty()
                  ? Remark{"Looks for a win from the position on the board."}
                  : search.outcome());
}

void draw_check(const Ui& ui, Rect row) {
  const PackCheck& check = ui.bench.pack_check;
  draw_starter(ui, row, ActionId::CheckPack, "Check Pack", check.is_running(),
               [](Workbench& bench) { bench.pack_check.cancel(); });
  if (check.is_running())
    progress_bar(ui.painter, row.cut_right(std::floor(row.width() / 3)), check.share_done());
  const Remark tally = check.tally();
  draw_remark(ui, row,
              tally.text.empty() ? Remark{"Finds out whether each level can be solved."} : tally);
}

void draw_store(const Ui& ui, Rect row) {
  const SolutionStore& store = ui.bench.solutions;
  draw_starter(ui, row, ActionId::StoreBestSolutions, "Store Solutions", store.is_running(),
               [](Workbench& bench) { bench.solutions.cancel(); });
  if (store.is_running())
    progress_bar(ui.painter, row.cut_right(std::floor(row.width() / 3)), store.share_done());
  const Remark progress = store.progress();
  draw_remark(
      ui, row,
      progress.text.empty()
          ? Remark{ui.bench.board.has_own_game()
                       ? "Solves every level in the game, and stores the solutions in the pack."
                       : "Solves every level, and stores its shortest solutions in the pack."}
          : progress);
}

void draw_game_program(const Ui& ui, Rect row) {
  draw_starter(ui, row, ActionId::RestartGame, "Start Game Again", false, {});
  draw_remark(ui, row, ui.bench.analysis.game()->status());
}

void draw_losing_move(const Ui& ui, Rect row) {
  if (ui.bench.analysis.game() != nullptr) return draw_game_program(ui, row);
  const auto* const replay = ui.bench.navigator.activity<ReplayActivity>();
  const bool is_running = replay != nullptr && replay->is_analysing();
  draw_starter(ui, row, ActionId::GoToLosingMove, "Losing Move", is_running, [](Workbench& bench) {
    if (const auto* const same = bench.navigator.activity<ReplayActivity>())
      same->cancel_analysis();
  });
  const replay::LosingMove* const analysis = ui.bench.navigator.losing_move();
  const Session& session = ui.session();
  if (analysis == nullptr || session.frames().last_frame() == 0) {
    return draw_remark(ui, row,
                       {"In Replay, finds the move that made the level impossible to win."});
  }
  if (session.level().is_in_doubt())
    return draw_remark(ui, row, {unknown_because(session.level()), Tone::Warning});
  if (is_running) return draw_remark(ui, row, {"Analysing the replay…"});
  const Tone tone = analysis->first_lost                                       ? Tone::Bad
                    : analysis->last_winnable == session.frames().last_frame() ? Tone::Good
                                                                               : Tone::Warning;
  draw_remark(ui, row, {describe(*analysis, session.history()->line()), tone});
}

}  // namespace

void draw_solver(const Ui& ui, Rect rect) {
  rect = rect.inset(ui.px(14), ui.px(2));
  constexpr std::array kRows{draw_search, draw_check, draw_store, draw_losing_move};
  const float height = std::clamp(std::floor(rect.height() / kRows.size()), ui.px(24), ui.px(32));
  for (const auto draw_row : kRows) {
    if (rect.height() + 1 >= height) draw_row(ui, rect.cut_top(height).inset(0, ui.px(2)));
  }
}

}  // namespace sokoscope

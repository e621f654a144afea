#include "tools/workbench/replay/replay_activity.h"

#include "tools/app/solve/budget.h"

namespace sokoscope {

const replay::LosingMove* ReplayActivity::losing_move() const {
  return analysed_revision_ == board().session().frames_revision() ? &losing_move_ : nullptr;
}

void ReplayActivity::update(double seconds) {
  constexpr double kAnalysisSeconds = 8;
  Viewer::update(seconds);
  const Session& session = board().session();
  if (losing_move() != nullptr) return;
  analysis_ = {};
  if (session.history() == nullptr) return;
  analysed_revision_ = session.frames_revision();
  losing_move_ = {};
  if (!board().has_frames() || session.level().is_in_doubt()) return;
  analysis_ = shell().background.start(
      [this, line = session.history()->line()](const Background::Worker& worker) {
        const auto post = [&](const replay::LosingMove& found) {
          worker.post([this, found] { losing_move_ = found; });
        };
        post(replay::find_losing_move(line, limits_of({kAnalysisSeconds}, worker.stop), post));
      });
}

void ReplayActivity::show_winning_line() {
  Session& session = board().session();
  Moves moves = session.history()->line().moves();
  moves.resize(*losing_move_.last_winnable);
  moves.insert(moves.end(), losing_move_.winning_line.begin(), losing_move_.winning_line.end());
  session.show_branch("A way to win", moves, *losing_move_.last_winnable);
  session.has_seen_solver = true;
}

ActionsOn<ReplayActivity> ReplayActivity::actions() {
  using Self = ReplayActivity;
  return {
      {ActionId::GoToLosingMove,
       "Go to the Losing Move",
       {},
       &Self::go_to_losing_move,
       &Self::is_lost},
      {ActionId::ShowWinningLine,
       "Show a Way to Win",
       {},
       &Self::show_winning_line,
       &Self::could_have_won},
  };
}

}  // namespace sokoscope

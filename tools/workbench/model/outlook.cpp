#include "tools/workbench/model/outlook.h"

#include "tools/workbench/model/workbench.h"

namespace sokoscope {

void keep_outlook_fresh(Workbench& workbench) {
  constexpr double kOutlookSeconds = 8;
  Solving& solving = workbench.solving;
  const Session& session = workbench.session;
  if (solving.outlook_revision == session.frames_revision()) return;
  solving.analysis = {};
  if (workbench.mode != Mode::Replay || session.history() == nullptr) return;
  solving.outlook_revision = session.frames_revision();
  solving.outlook = {};
  if (session.frames().last_frame() == 0) return;
  solving.analysis = workbench.background.start(
      [line = session.history()->line()](const Background::Worker& worker) {
        const auto post = [&](const LosingMove& found) {
          worker.post([found](Workbench& bench) { bench.solving.outlook = found; });
        };
        post(find_losing_move(line, limits_for(worker, kOutlookSeconds), post));
      });
}

const LosingMove* current_outlook(const Workbench& workbench) {
  const bool is_current = workbench.mode == Mode::Replay &&
                          workbench.solving.outlook_revision == workbench.session.frames_revision();
  return is_current ? &workbench.solving.outlook : nullptr;
}

void show_winning_line(Workbench& workbench) {
  const LosingMove outlook = *current_outlook(workbench);
  Moves moves = workbench.session.history()->line().moves();
  moves.resize(*outlook.last_winnable);
  moves.insert(moves.end(), outlook.winning_line.begin(), outlook.winning_line.end());
  workbench.solving.offer = {"Winning line", workbench.session.level().grid, std::move(moves),
                             *outlook.last_winnable};
  show_offer(workbench);
}

}  // namespace sokoscope

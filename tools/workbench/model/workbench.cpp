#include "tools/workbench/model/workbench.h"

#include <chrono>
#include <thread>
#include <utility>

namespace sokoscope {

Workbench::Workbench(Desktop& desktop, const UserFolders& folders)
    : shell(desktop, folders.config),
      records(folders.data, library, analysis, shell),
      saver(folders.data, library, board, navigator, opener, shell),
      autosave(folders.data, library, board, navigator, opener, shell) {}

bool Workbench::heartbeat(double now) {
  const double elapsed = now - std::exchange(shell.now, now);
  const int revision = board.session().revision();
  bool has_news = shell.background.deliver() || is_playing();
  analysis.update();
  navigator.update(elapsed);
  has_news |= game_player.update();
  auto_review.update();
  designer.update();
  generator.update();
  has_news |= pack_review.update();
  side_by_side.update(elapsed);
  watcher.update();
  has_news |= playtests.update();
  has_news |= map.update();
  autosave.update();
  records.update();
  has_news |= shell.log.collect();
  return has_news || revision != board.session().revision();
}

double Workbench::seconds_until_heartbeat() const {
  if (is_playing() || game_player.is_asking()) return 1.0 / 60;
  return shell.background.is_busy() ? 0.03 : Shell::kPollSeconds;
}

void Workbench::finish_work() {
  for (heartbeat(shell.now); shell.background.is_busy(); heartbeat(shell.now)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void Workbench::shut_down() {
  shell.background.cancel_all();
  autosave.finish();
}

}  // namespace sokoscope

#include "tools/workbench/model/heartbeat.h"

#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

void keep_lint_fresh(Workbench& workbench) {
  const int revision = workbench.library.revision();
  if (std::exchange(workbench.linted_revision, revision) == revision) return;
  workbench.linting = workbench.background.start(
      [files = workbench.library.files(), revision](const Background::Worker& worker) {
        worker.post([report = lint_files(files, {}, worker.stop), revision](Workbench& bench) {
          if (bench.library.revision() == revision) bench.library.set_lint(report);
        });
      });
}

}  // namespace

bool heartbeat(Workbench& workbench, double now) {
  const double elapsed = now - std::exchange(workbench.now, now);
  const int revision = workbench.session.revision();
  bool has_news = workbench.background.deliver(workbench) || workbench.transport.is_playing;
  advance_playback(workbench, elapsed);
  keep_lint_fresh(workbench);
  keep_outlook_fresh(workbench);
  keep_comparison_fresh(workbench);
  keep_judgement_fresh(workbench);
  watch_files(workbench);
  keep_state(workbench);
  for (std::string& text : workbench.records.take_messages()) complain(workbench, std::move(text));
  has_news |= workbench.log.collect();
  return has_news || revision != workbench.session.revision();
}

double seconds_until_heartbeat(const Workbench& workbench) {
  if (workbench.transport.is_playing) return 1.0 / 60;
  return workbench.background.is_busy() ? 0.03 : Watch::kInterval;
}

void finish_work(Workbench& workbench) {
  for (;;) {
    heartbeat(workbench, workbench.now);
    if (!workbench.background.is_busy()) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace sokoscope

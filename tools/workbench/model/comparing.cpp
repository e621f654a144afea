#include "tools/workbench/model/comparing.h"

#include "core/debug/compare.h"
#include "core/format/saved_game.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {

void compare_with(Workbench& workbench, std::string name, std::shared_ptr<const Frames> other) {
  set_mode(workbench, Mode::Replay);
  workbench.comparison =
      Comparison{std::move(name), std::move(other), ++workbench.comparisons_made};
}

void compare_with_list(Workbench& workbench, std::string name, const MoveList& list) {
  const Result<History> history =
      history_of({.grid = workbench.session.level().grid, .lists = {list}});
  if (!history) return complain(workbench, name + ": " + history.error().text());
  compare_with(workbench, std::move(name), std::make_shared<Line>(history->line()));
}

void compare_with_file(Workbench& workbench, const std::filesystem::path& path) {
  const Result<LevelFile> file = load_file(path);
  if (!file) return complain(workbench, file.error().text());
  const std::string name = path.filename().string();
  if (file->pack->format == PackFormat::MovesOnly) {
    return compare_with_list(workbench, name, file->pack->moves);
  }
  if (file->pack->levels.empty() || file->pack->levels.front().lists.empty()) {
    return complain(workbench, name + " holds no replay.");
  }
  const Result<History> history = history_of(file->pack->levels.front());
  if (!history) return complain(workbench, name + ": " + history.error().text());
  compare_with(workbench, name, std::make_shared<Line>(history->line()));
}

void keep_comparison_fresh(Workbench& workbench) {
  if (!workbench.comparison || workbench.mode != Mode::Replay) return;
  Comparison& comparison = *workbench.comparison;
  const int revision = workbench.session.frames_revision();
  if (std::exchange(comparison.started_revision, revision) == revision) return;
  comparison.first_difference.reset();
  comparison.job =
      workbench.background.start([own = workbench.session.frozen_frames(), other = comparison.other,
                                  revision](const Background::Worker& worker) {
        worker.post([frame = first_difference(*own, *other), revision](Workbench& bench) {
          bench.comparison->first_difference = frame;
          bench.comparison->frames_revision = revision;
        });
      });
}

}  // namespace sokoscope

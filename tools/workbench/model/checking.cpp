#include "tools/workbench/model/checking.h"

#include <numeric>

#include "core/text/display.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

/// The files to check, and where each is in the library.
std::pair<FileSet, std::vector<int>> files_in(const Workbench& workbench, CheckScope scope) {
  const FileSet& all = workbench.library.files();
  std::vector<LevelFile> files;
  std::vector<int> indices;
  if (scope == CheckScope::CurrentPack) {
    indices = file_with_replays(workbench, workbench.current->file);
  } else {
    indices.resize(all.files().size());
    std::iota(indices.begin(), indices.end(), 0);
  }
  files.reserve(indices.size());
  for (const int file : indices) files.push_back(all.files()[file]);
  return {FileSet(std::move(files)), std::move(indices)};
}

/// `grid` is what was checked: the level may have been edited or reloaded since.
void take_checked(Workbench& workbench, CheckedLevel level, const Grid& grid) {
  ++workbench.solving.statuses[static_cast<int>(level.result.status)];
  const LevelId id = level.result.level;
  if (!workbench.library.has(id) || workbench.library.files().level(id).grid != grid) return;
  workbench.library.add_checked({std::move(level)});
}

}  // namespace

void check_packs(Workbench& workbench, CheckScope scope) {
  Solving& solving = workbench.solving;
  const std::pair<FileSet, std::vector<int>> chosen = files_in(workbench, scope);
  solving.levels_to_check = static_cast<int>(chosen.first.levels().size());
  solving.statuses = {};
  solving.was_check_stopped = false;
  solving.checked_revision = workbench.library.revision();
  solving.checked_name = scope == CheckScope::AllPacks
                             ? "All packs"
                             : current_file(workbench)->path.filename().string();
  workbench.view.output = OutputTab::Solver;
  solving.check = workbench.background.start([chosen](const Background::Worker& worker) {
    const auto on_level = [&](const LevelResult& result, const std::vector<Problem>& problems,
                              int) {
      if (worker.stop.stop_requested() && result.status == Status::Unknown) return;
      CheckedLevel level{result};
      level.result.level.file = chosen.second[result.level.file];
      for (Problem problem : problems) {
        if (problem.rule != "unsolvable" && problem.rule != "unproven") continue;
        problem.file = chosen.second[problem.file];
        problem.level = level.result.level;
        level.problems.push_back(std::move(problem));
      }
      worker.post([level, grid = chosen.first.level(result.level).grid](Workbench& bench) {
        take_checked(bench, level, grid);
      });
    };
    // One core is left to the window.
    const int jobs = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
    check_files(chosen.first, {.jobs = jobs}, {}, worker.stop, on_level);
    worker.post([was_stopped = worker.stop.stop_requested()](Workbench& bench) {
      bench.solving.was_check_stopped = was_stopped;
      say(bench, "Checked " + counted(bench.solving.levels_checked(), "level"));
    });
  });
}

}  // namespace sokoscope

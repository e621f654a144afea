#include "tools/app/solve/best_solutions.h"

#include <array>
#include <mutex>

#include "core/format/moves/moves.h"
#include "core/model/rules.h"
#include "core/solver/optimize.h"
#include "tools/app/check/parallel.h"
#include "tools/app/solve/search.h"

namespace sokoscope {
namespace {

/// The optimizer improves a solution of any length, but only near its own way. The exact search
/// finds the shortest of all, but only on small levels. So each gets a share of the time.
class Shortening {
 public:
  Shortening(const Grid& grid, const SearchBudget& budget, const Stopwatch& watch,
             const std::stop_token& stop, BestSolutions& best)
      : grid_(grid), board_(grid), budget_(budget), watch_(watch), stop_(stop), best_(best) {}

  void run() {
    constexpr std::array kObjectives{Objective::FewestPushes, Objective::FewestMoves};
    for (const Objective objective : kObjectives) improve(objective);
    for (const Objective objective : kObjectives) {
      const BestSolutions before = best_;
      best_.offer(search_level(grid_, {next_share(), objective}, stop_).solution);
      if (best_ != before) improve(objective);
    }
  }

 private:
  /// What one step leaves unused goes to those after it.
  SearchBudget next_share() {
    SearchBudget share = budget_;
    share.seconds = (budget_.seconds - watch_.seconds()) / std::max(steps_left_--, 1);
    return share;
  }

  void improve(Objective objective) {
    const Position start = board_.position_of(grid_).value();
    const std::string& lurd =
        objective == Objective::FewestMoves ? best_.by_moves : best_.by_pushes;
    const std::optional<Optimized> shorter = optimize(board_, start, parse_moves(lurd)->moves,
                                                      limits_of(next_share(), stop_), objective);
    if (shorter) best_.offer(play(board_, start, shorter->solution).lurd);
  }

  const Grid& grid_;
  Board board_;
  const SearchBudget& budget_;
  const Stopwatch& watch_;
  const std::stop_token& stop_;
  BestSolutions& best_;
  int steps_left_ = 4;
};

BestResult best_of_level(const BestTask& task, const SearchBudget& budget,
                         const std::stop_token& stop) {
  if (!task.doubt.empty()) return {.reason = task.doubt};
  const Stopwatch watch;
  BestResult result{task.known};
  if (result.best.empty() && task.may_search) {
    if (stop.stop_requested()) return {.reason = std::string(kInterrupted)};
    const LevelLint lint = lint_level({.grid = task.grid});
    if (lint.soundness != Soundness::Sound) return {.reason = lint.fault};
    LevelResult found = search_level(task.grid, {budget}, stop);
    result.best.offer(found.solution);
    result.reason = std::move(found.reason);
  }
  if (!result.best.empty() && budget.seconds > 0 && !stop.stop_requested()) {
    Shortening(task.grid, budget, watch, stop, result.best).run();
  }
  return result;
}

}  // namespace

BestTask best_task_of(const FileSet& files, LevelId id) {
  BestTask task{files.level(id).grid};
  const std::vector<Doubt>& doubts = files.level(id).source.doubts;
  if (!doubts.empty()) task.doubt = doubts[0].message;
  for (const StoredList& stored : files.lists_of(id)) task.known.offer(task.grid, *stored.list);
  return task;
}

std::vector<BestResult> find_best_solutions(std::span<const BestTask> tasks,
                                            const SearchBudget& budget, int jobs,
                                            const std::stop_token& stop,
                                            const OnBestProgress& on_progress) {
  const auto total = static_cast<int>(tasks.size());
  std::vector<BestResult> results(total);
  std::mutex telling;
  int done = 0;
  for_each_in_parallel(total, jobs, 1, [&](int index) {
    results[index] = best_of_level(tasks[index], budget, stop);
    const std::lock_guard lock(telling);
    if (on_progress) on_progress(++done, total);
  });
  return results;
}

}  // namespace sokoscope

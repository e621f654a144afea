#include "tools/app/solve/search.h"

#include <fmt/core.h>

#include <new>

#include "core/model/rules.h"
#include "core/text/display.h"

namespace sokoscope {

std::string shortage_text(Shortage shortage, const SearchBudget& budget) {
  switch (shortage) {
    case Shortage::Nodes:
      return fmt::format("no solution was found within {}",
                         counted(static_cast<std::int64_t>(budget.nodes.value_or(0)), "node"));
    case Shortage::Memory:
      return fmt::format("no solution was found within {} MiB", budget.memory_bytes >> 20);
    default: return fmt::format("no solution was found within {} s", budget.seconds);
  }
}

LevelResult search_level(const Grid& grid, const SearchOptions& options,
                         const std::stop_token& stop, std::function<int()> spare_threads) {
  LevelResult result{.reason = std::string(kInterrupted)};
  if (stop.stop_requested()) return result;
  const Stopwatch watch;
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  SolverLimits limits = limits_of(options.budget, stop);
  limits.spare_threads = std::move(spare_threads);
  SolverOutcome outcome;
  try {
    outcome = solve(board, start, limits, options.objective);
  } catch (const std::bad_alloc&) {
    result.seconds = watch.seconds();
    result.reason = "the system ran out of memory before a solution was found";
    return result;
  }
  result.nodes = outcome.nodes;
  result.seconds = watch.seconds();
  if (outcome.verdict == Verdict::Solved) {
    Playback played = play(board, start, outcome.solution);
    result.status = Status::Solved;
    result.solution = std::move(played.lurd);
    result.pushes = played.pushes;
    result.reason.clear();
  } else if (outcome.verdict == Verdict::Unsolvable) {
    result.status = Status::Unsolvable;
    result.reason =
        fmt::format("the level has no solution: the search ran out of positions to try after {}",
                    counted(static_cast<std::int64_t>(outcome.nodes), "node"));
  } else if (outcome.shortage != Shortage::Stopped || !stop.stop_requested()) {
    result.shortage = outcome.shortage;
    result.reason = shortage_text(outcome.shortage, options.budget);
  }
  return result;
}

}  // namespace sokoscope

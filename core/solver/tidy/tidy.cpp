#include "core/solver/tidy/tidy.h"

#include <algorithm>

#include "core/model/rules.h"
#include "core/solver/tidy/exchange.h"
#include "core/solver/tidy/push_runs.h"
#include "core/solver/tidy/run_order.h"

namespace sokoscope {
namespace {

/// On a larger floor, even computing the walks of a solution is slow enough to hit a limit, so it
/// is not shortened.
constexpr int kMostTidiedFloor = 8'000;

/// With fewer boxes, exchanging and reordering them gains little, and would slow down packs of
/// thousands of small levels.
constexpr int kFewestSortedBoxes = 6;

constexpr Effort kEffortPerPush = 15'000;
constexpr Effort kMostEffortByPushes = 100'000'000;

void tidy(const Task& task, Objective objective, Budget& budget, Pushes& pushes) {
  if (objective == Objective::FewestMoves || std::ssize(task.area.floor()) > kMostTidiedFloor)
    return;
  const Effort by_pushes = std::min(kEffortPerPush * std::ssize(pushes), kMostEffortByPushes);
  const Effort end = budget.effort() + std::max(budget.effort() / 8, by_pushes);
  const Objective shortest =
      objective == Objective::AnySolution ? Objective::FewestMoves : objective;
  try {
    join_push_runs(task, Objective::FewestPushes, budget, pushes, end);
    if (std::ssize(task.boxes) < kFewestSortedBoxes) return;
    const Subproblem problem(task.area, Motion::Push, task.boxes, task.goals);
    for (Pushes before; before != pushes && budget.effort() < end;) {
      before = pushes;
      if (shortest == Objective::FewestMoves && !task.area.has_labels()) {
        exchange_boxes(task, problem, budget, end, pushes);
      }
      reorder_push_runs(task, budget, end, pushes);
      join_push_runs(task, shortest, budget, pushes, end);
    }
  } catch (const OutOfBudget&) {
    // Each pass leaves `pushes` a valid solution, however early it stops.
  }
}

}  // namespace

Moves tidy_moves(const Board& board, const Position& start, const Task& task, Objective objective,
                 Budget& budget, const Pushes& pushes) {
  Pushes shorter = pushes;
  tidy(task, objective, budget, shorter);
  Moves moves = moves_of(task, shorter);
  // The passes mind neither which box ends where nor where the player does.
  return board.is_classic() || play(board, start, moves).solved ? moves : moves_of(task, pushes);
}

}  // namespace sokoscope

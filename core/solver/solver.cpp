#include "core/solver/solver.h"

#include <new>
#include <stdexcept>

#include "core/model/rules.h"
#include "core/solver/strategies/push_search.h"
#include "core/solver/tidy/push_runs.h"
#include "core/solver/workers.h"

namespace sokoscope {
namespace {

/// A level that is solved sooner is not worth a thread.
constexpr Effort kEffortAlone = 30'000'000;

/// On a larger floor, to spell out a solution is itself a pass that the budget may stop.
constexpr int kMostTidiedFloor = 8'000;

SearchAnswer search_for_fewest(const Task& task, Objective objective, Budget& budget) {
  const Subproblem problem(task.area, Motion::Push, task.boxes, task.goals);
  if (problem.has_dead_box()) return std::nullopt;
  Graph graph(task.area, problem.box_count(), &budget);
  Explorer explorer(problem, graph, budget, task.player, objective == Objective::FewestMoves);
  PushSearch search(explorer, objective);
  while (!search.is_exhausted()) {
    if (const auto path = search.advance()) return pushes_along(task, graph, *path);
  }
  return std::nullopt;
}

SearchAnswer search_for_any(const Task& task, const SolverLimits& limits, Budget& budget,
                            SolverWorkers workers) {
  Portfolio portfolio(task, kStrategyTable, budget);
  while (true) {
    if (std::optional<SearchAnswer> answer = portfolio.take_turn()) return *answer;
    if (!limits.spare_threads || limits.nodes || budget.effort() < kEffortAlone) continue;
    if (std::optional<SearchAnswer> answer = workers.answer()) return *answer;
    if (const int more = limits.spare_threads() - workers.size(); more > 0) {
      for (std::vector<StrategySpec>& specs : portfolio.split_among(more))
        workers.start(std::move(specs));
    }
  }
}

void tidy(const Task& task, Budget& budget, Pushes& pushes) {
  if (std::ssize(task.area.floor()) > kMostTidiedFloor) return;
  try {
    join_push_runs(task, Objective::FewestPushes, budget, pushes);
  } catch (const OutOfBudget&) {
    // It is a solution still.
  }
}

std::optional<Moves> find_solution(const Board& board, const Position& position,
                                   const SolverLimits& limits, Objective objective,
                                   Budget& budget) {
  const std::optional<Task> task = task_of(board, position, budget);
  if (!task) return std::nullopt;
  SearchAnswer pushes =
      objective == Objective::AnySolution
          ? search_for_any(*task, limits, budget, SolverWorkers(board, position, budget))
          : search_for_fewest(*task, objective, budget);
  if (!pushes) return std::nullopt;
  if (objective != Objective::FewestMoves) tidy(*task, budget, *pushes);
  return moves_of(*task, *pushes);
}

}  // namespace

SolverOutcome solve(const Board& board, const Position& position, const SolverLimits& limits,
                    Objective objective) {
  if (is_solved(board, position)) return {.verdict = Verdict::Solved};
  Budget budget(limits);
  SolverOutcome outcome;
  try {
    std::optional<Moves> solution = find_solution(board, position, limits, objective, budget);
    outcome.verdict = solution ? Verdict::Solved : Verdict::Unsolvable;
    if (solution) outcome.solution = std::move(*solution);
  } catch (const OutOfBudget& out) {
    outcome.shortage = out.shortage;
  } catch (const std::bad_alloc&) {
    outcome.shortage = Shortage::Memory;
  }
  if (outcome.verdict == Verdict::Solved && !play(board, position, outcome.solution).solved) {
    throw std::logic_error("the solver's solution does not replay");
  }
  outcome.nodes = budget.nodes();
  return outcome;
}

}  // namespace sokoscope

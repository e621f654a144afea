#include "core/solver/solver.h"

#include <new>
#include <stdexcept>

#include "core/model/rules.h"
#include "core/solver/crew.h"
#include "core/solver/strategies/push_search.h"
#include "core/solver/tidy/hauls.h"

namespace sokoscope {
namespace {

/// A level that is solved sooner is not worth a thread.
constexpr Effort kEffortAlone = 30'000'000;

/// On a larger floor, to spell out a solution is itself a pass that the budget may stop.
constexpr int kMostTidiedFloor = 8'000;

Answer search_for_fewest(const Task& task, Objective objective, Budget& budget) {
  const Course course(task.area, Motion::Push, task.boxes, task.goals);
  if (course.is_hopeless()) return std::nullopt;
  Graph graph(task.area, course.box_count(), &budget);
  Explorer explorer(course, graph, budget, task.player, objective == Objective::FewestMoves);
  PushSearch search(explorer, objective);
  while (!search.is_exhausted()) {
    if (const auto trail = search.advance()) return pushes_along(task, graph, *trail);
  }
  return std::nullopt;
}

Answer search_for_any(const Task& task, const SolverLimits& limits, Budget& budget, Crew crew) {
  Portfolio portfolio(task, kLineup, budget);
  while (true) {
    if (std::optional<Answer> answer = portfolio.take_turn()) return *answer;
    if (!limits.spare_threads || limits.nodes || budget.effort() < kEffortAlone) continue;
    if (std::optional<Answer> answer = crew.answer()) return *answer;
    if (const int more = limits.spare_threads() - crew.size(); more > 0) {
      for (std::vector<Role>& roles : portfolio.share_out(more)) crew.start(std::move(roles));
    }
  }
}

void tidy(const Task& task, Budget& budget, Pushes& pushes) {
  if (std::ssize(task.area.floor()) > kMostTidiedFloor) return;
  try {
    join_hauls(task, Objective::FewestPushes, budget, pushes);
  } catch (const OutOfBudget&) {
    // It is a solution still.
  }
}

std::optional<Moves> find_solution(const Board& board, const Position& position,
                                   const SolverLimits& limits, Objective objective,
                                   Budget& budget) {
  const std::optional<Task> task = task_of(board, position, budget);
  if (!task) return std::nullopt;
  Answer pushes = objective == Objective::AnySolution
                      ? search_for_any(*task, limits, budget, Crew(board, position, budget))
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

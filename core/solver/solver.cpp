#include "core/solver/solver.h"

#include <new>
#include <stdexcept>

#include "core/model/rules.h"
#include "core/solver/general/general.h"
#include "core/solver/hauling/haul.h"
#include "core/solver/optimal/fewest.h"
#include "core/solver/tidy/tidy.h"
#include "core/solver/workers.h"

namespace sokoscope {
namespace {

/// A level that is solved sooner is not worth a thread.
constexpr Effort kEffortAlone = 30'000'000;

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

std::optional<Moves> find_solution(const Board& board, const Position& position,
                                   const SolverLimits& limits, Objective objective,
                                   Budget& budget) {
  if (!board.uses_only(kTunedMechanics)) return solve_generally(board, position, objective, budget);
  const std::optional<Task> task = task_of(board, position, budget);
  if (!task) return std::nullopt;
  SearchAnswer pushes;
  if (objective != Objective::AnySolution) {
    pushes = search_for_fewest(*task, objective, budget);
  } else {
    if (suits_hauling(*task)) pushes = haul(board, *task, budget);
    if (!pushes)
      pushes = search_for_any(*task, limits, budget, SolverWorkers(board, position, budget));
  }
  if (!pushes) return std::nullopt;
  return tidy_moves(board, position, *task, objective, budget, *pushes);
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

#include "core/solver/solver.h"

#include <new>
#include <stdexcept>

#include "core/model/rules.h"
#include "core/solver/problem.h"
#include "core/solver/search/push_search.h"
#include "core/solver/tidy/pushes.h"

namespace sokoscope {
namespace {

/// The pushes of a solution; none if there is proven to be none.
std::optional<Pushes> search(const Problem& problem, Objective objective, Budget& budget) {
  const Course forward(problem.area, Motion::Push, problem.boxes, problem.goals);
  const auto is_dead = [&](Square box) { return forward.layout.has(box, kDead); };
  if (std::ranges::any_of(problem.boxes, is_dead)) return std::nullopt;
  Graph graph(problem.area, forward.box_count(), &budget);
  Explorer pusher(forward, graph, budget, problem.player, objective == Objective::FewestMoves);
  PushSearch pushing(pusher, objective);
  if (objective != Objective::AnySolution) {
    while (!pushing.is_exhausted()) {
      if (const auto trail = pushing.advance()) return pushes_along(problem, graph, *trail);
    }
    return std::nullopt;
  }
  const Course backward(problem.area, Motion::Pull, problem.goals, problem.boxes);
  Explorer puller(backward, graph, budget, problem.player);
  PushSearch pulling(puller, objective);
  while (true) {
    for (PushSearch* strategy : {&pushing, &pulling}) {
      if (strategy->is_exhausted()) return std::nullopt;
      if (const auto trail = strategy->advance()) return pushes_along(problem, graph, *trail);
    }
  }
}

}  // namespace

SolverOutcome solve(const Board& board, const Position& position, const SolverLimits& limits,
                    Objective objective) {
  if (is_solved(board, position)) return {.verdict = Verdict::Solved};
  Budget budget(limits);
  SolverOutcome outcome;
  try {
    const std::optional<Problem> problem = problem_of(board, position, budget);
    const std::optional<Pushes> pushes =
        problem ? search(*problem, objective, budget) : std::nullopt;
    if (pushes) outcome.solution = moves_of(*problem, *pushes);
    outcome.verdict = pushes ? Verdict::Solved : Verdict::Unsolvable;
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

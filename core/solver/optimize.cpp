#include "core/solver/optimize.h"

#include <array>
#include <new>
#include <stdexcept>

#include "core/model/rules.h"
#include "core/solver/general/general.h"
#include "core/solver/tidy/push_runs.h"
#include "core/solver/tidy/shortcut.h"

namespace sokoscope {
namespace {

/// Each is tried until it brings nothing more. The first only cuts out loops.
constexpr std::array<VicinitySize, 9> kLeeways{{{},
                                                {.first = 2, .drift = 8},
                                                {.first = 8, .drift = 100},
                                                {.first = 30, .drift = 100},
                                                {.first = 4, .second = 2, .drift = 100},
                                                {.first = 200, .drift = 100},
                                                {.first = 12, .second = 4, .drift = 100},
                                                {.first = 30, .second = 10, .drift = 100},
                                                {.first = 100, .second = 30, .drift = 100}}};

/// Keeps the best solution in `best` as it goes, as the budget may throw at any time.
void shorten(const Task& task, Pushes pushes, Objective objective, Budget& budget, Moves& best) {
  Length length = 0;
  const auto keep = [&] {
    best = moves_of(task, pushes);
    length = length_of(objective, std::ssize(best), std::ssize(pushes));
  };
  keep();
  const Subproblem problem(task.area, Motion::Push, task.boxes, task.goals);
  const std::size_t widest = objective == Objective::AnySolution ? 0 : kLeeways.size() - 1;
  for (std::size_t extent = 0; extent <= widest;) {
    const Length before = length;
    const Vicinity vicinity(problem, pushes, kLeeways[extent], budget);
    if (auto shorter = find_shortcut(problem, task.player, vicinity, objective, length, budget)) {
      pushes = std::move(*shorter);
      keep();
    }
    join_push_runs(task, objective, budget, pushes);
    keep();
    extent = length < before ? std::min<std::size_t>(extent, 1) : extent + 1;
  }
}

}  // namespace

std::optional<Optimized> optimize(const Board& board, const Position& start,
                                  std::span<const Direction> solution, const SolverLimits& limits,
                                  Objective objective) {
  if (!play(board, start, solution).solved) return std::nullopt;
  if (is_solved(board, start)) return Optimized{};
  Optimized result{.solution = {solution.begin(), solution.end()}};
  Budget budget(limits);
  try {
    if (board.is_classic()) {
      shorten(task_of(board, start, budget).value(), pushes_of(board, start, solution), objective,
              budget, result.solution);
    } else {
      shorten_generally(board, start, objective, budget, result.solution);
    }
  } catch (const OutOfBudget& out) {
    result.shortage = out.shortage;
  } catch (const std::bad_alloc&) {
    result.shortage = Shortage::Memory;
  }
  if (!play(board, start, result.solution).solved) {
    throw std::logic_error("the optimizer's solution does not replay");
  }
  result.nodes = budget.nodes();
  return result;
}

}  // namespace sokoscope

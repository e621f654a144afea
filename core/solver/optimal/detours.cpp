#include "core/solver/optimal/detours.h"

#include "core/solver/features/assignment.h"
#include "core/solver/optimal/stances.h"

namespace sokoscope {

Detours::Detours(const Subproblem& problem, Square player, Budget& budget)
    : heights_(problem.layout.square_count() * 4), by_stance_(heights_.size()) {
  Assignment assignment(problem, budget, problem.targets, Assignment::Of::Stances);
  fixed_pushes_ = assignment.bound(Stances(problem, budget).of(problem.sources, player));
  for (const Square square : problem.layout.floor()) {
    for (int stance = stance_of(square, 0); stance < stance_of(square + 1, 0); ++stance)
      heights_[stance] = assignment.potential(stance);
    budget.spend(4 * problem.box_count());
  }
  for (const Square square : problem.layout.floor()) {
    for (int stance = stance_of(square, 0); stance < stance_of(square + 1, 0); ++stance) {
      const int after = problem.lone_box.after(stance, Motion::Push);
      if (after >= 0) by_stance_[stance] = 1 + heights_[after] - heights_[stance];
    }
  }
}

}  // namespace sokoscope

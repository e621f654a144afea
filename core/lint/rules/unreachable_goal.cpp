#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_unreachable_goal(Inspection& inspection) {
  // Once a box has gone into a hole, a goal is spare.
  if (inspection.holes() > 0 && inspection.board().rules().win == WinRule::AllBoxes) return;
  const std::vector<Cell> cells = inspection.outside_area(kGoal, false);
  if (cells.empty()) return;
  inspection.report(fmt::format("the player can never reach the {} at {}",
                                cells.size() == 1 ? "goal" : "goals", to_string(cells)),
                    cells);
}

}  // namespace

const Rule kUnreachableGoalRule{
    .name = "unreachable-goal",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "A goal is walled off from the player.",
    .explanation =
        "No box can ever be brought to the goal, so the level cannot be won. Open the wall or "
        "remove the goal. If it is meant as an ornament, write it as *.",
    .example =
        "#########\n"
        "#@$$.#. #\n"
        "#########\n",
    .holds_under = kAllMechanics & ~kSpareGoals,
    .check = check_unreachable_goal,
};

}  // namespace sokoscope

#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_box_goal_mismatch(Inspection& inspection) {
  const int boxes = inspection.boxes();
  const int goals = inspection.goals();
  if (boxes == goals || boxes == 0) return;
  std::vector<Cell> cells = inspection.grid().find(boxes > goals ? kBox : kGoal);
  std::erase_if(cells, [&](Cell cell) { return inspection.grid()[cell] == (kBox | kGoal); });
  inspection.report(
      fmt::format("the level has {} and {}", counted(boxes, "box"), counted(goals, "goal")),
      std::move(cells));
}

}  // namespace

const Rule kBoxGoalMismatchRule{
    .name = "box-goal-mismatch",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "Boxes and goals differ in number.",
    .explanation =
        "A level is won when every box is on a goal and every goal has a box. A * counts as a box "
        "and a goal, and a + as a goal. The boxes are marked if there are more boxes, and the "
        "goals if there are more goals. Add or remove some until the numbers match.",
    .example =
        "######\n"
        "#@$ .#\n"
        "# $  #\n"
        "######\n",
    .check = check_box_goal_mismatch,
};

}  // namespace sokoscope

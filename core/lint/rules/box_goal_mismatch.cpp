#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/model/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_box_goal_mismatch(Inspection& inspection) {
  const int boxes = inspection.boxes();
  const int goals = inspection.goals();
  if (inspection.has_fitting_counts() || boxes == 0) return;
  std::vector<Cell> cells = inspection.grid().find(boxes > goals ? kBox : kGoal);
  std::erase_if(cells, [&](Cell cell) { return is_placed(inspection.grid()[cell]); });
  std::string message =
      fmt::format("the level has {} and {}", counted(boxes, "box"), counted(goals, "goal"));
  if (boxes > goals && inspection.holes() > 0) {
    message += fmt::format(", and only {} to take a box", counted(inspection.holes(), "hole"));
  }
  const Place place = inspection.level().source.place_of(cells.at(0));
  inspection.report_with_rules(
      {.message = std::move(message), .cells = std::move(cells), .place = place},
      boxes > goals ? "boxes may be spare" : "goals may stay empty");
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
        "goals if there are more goals. Add or remove some until the numbers match. Each hole can "
        "take one "
        "box more. Under the rule win=all-goals boxes may be spare, and under win=all-boxes goals "
        "may.",
    .example =
        "######\n"
        "#@$ .#\n"
        "# $  #\n"
        "######\n",
    .check = check_box_goal_mismatch,
};

}  // namespace sokoscope

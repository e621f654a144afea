#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_starts_solved(Inspection& inspection) {
  if (inspection.boxes() == 0 || inspection.boxes() != inspection.goals()) return;
  if (inspection.grid().count(kBox | kGoal) < inspection.boxes() ||
      inspection.grid().count(kUnknown) > 0)
    return;
  inspection.report("every box starts on a goal");
}

}  // namespace

const Rule kStartsSolvedRule{
    .name = "starts-solved",
    .severity = Severity::Warning,
    .stage = Stage::Style,
    .summary = "Every box starts on a goal.",
    .explanation =
        "In Sokoscope a win needs at least one push, so the player must move boxes off the goals "
        "and back again. Some levels are published that way on purpose. But a game that tests for "
        "a win before the first push ends this level at once. Move a box, or write \"Allow: "
        "starts-solved\" in the level's notes.",
    .example =
        "######\n"
        "#@   #\n"
        "# *  #\n"
        "#    #\n"
        "######\n",
    .check = check_starts_solved,
};

}  // namespace sokoscope

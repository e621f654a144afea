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
        "Sokoscope asks for at least one push, so such a level is a puzzle of leaving the goals "
        "and coming back, and some are published on purpose. A game that tests for a win before "
        "the first push ends it at once.",
    .example =
        "######\n"
        "#@   #\n"
        "# *  #\n"
        "#    #\n"
        "######\n",
    .check = check_starts_solved,
};

}  // namespace sokoscope

#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_no_boxes(Inspection& inspection) {
  if (inspection.boxes() > 0) return;
  if (inspection.board().uses(kExits) && inspection.has_fitting_counts()) return;
  if (inspection.goals() == 0) return inspection.report("the level has no box");
  inspection.report(
      fmt::format("the level has no box for its {}", counted(inspection.goals(), "goal")));
}

}  // namespace

const Rule kNoBoxesRule{
    .name = "no-boxes",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "The level has no box.",
    .explanation =
        "A level is won by a push, so one without a box cannot be won, unless it has an exit and "
        "no "
        "goal to fill. Add a $ for each goal.",
    .example =
        "####\n"
        "#@ #\n"
        "#  #\n"
        "####\n",
    .check = check_no_boxes,
};

}  // namespace sokoscope

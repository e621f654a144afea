#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_unmatchable_boxes(Inspection& inspection) {
  inspection.report_deadlock(DeadlockKind::Unmatchable);
}

}  // namespace

const Rule kUnmatchableBoxesRule{
    .name = "unmatchable-boxes",
    .severity = Severity::Error,
    .stage = Stage::Deadlock,
    .summary = "The boxes cannot each have a goal of their own.",
    .explanation =
        "Some boxes can reach fewer goals than there are of them, given the side that the player "
        "is on and with frozen boxes as walls. The boxes are marked with the goals that they "
        "share. Move a box or a goal.",
    .example =
        "#######\n"
        "#@    #\n"
        "#  .  #\n"
        "#     #\n"
        "#.$ $ #\n"
        "#######\n",
    .check = check_unmatchable_boxes,
};

}  // namespace sokoscope

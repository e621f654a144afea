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
        "The marked boxes can reach only the marked goals, and there are more boxes than goals "
        "among them. This takes into account which side of a box the player can get to, and "
        "treats boxes that can never move as walls. Move a box or a goal.",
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

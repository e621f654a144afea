#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_dead_square_box(Inspection& inspection) {
  inspection.report_deadlock(DeadlockKind::DeadSquare);
}

}  // namespace

const Rule kDeadSquareBoxRule{
    .name = "dead-square-box",
    .severity = Severity::Error,
    .stage = Stage::Deadlock,
    .summary = "A box can never be pushed to a goal from where it starts.",
    .explanation =
        "Even with every other box gone, no pushes bring this one to a goal: it is in a corner, "
        "or along a wall that it cannot leave and that has no goal. Move the box, or put a goal "
        "along that wall.",
    .example =
        "######\n"
        "#.  $#\n"
        "#@   #\n"
        "######\n",
    .check = check_dead_square_box,
};

}  // namespace sokoscope

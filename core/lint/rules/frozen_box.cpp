#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_frozen_box(Inspection& inspection) { inspection.report_deadlock(DeadlockKind::Frozen); }

}  // namespace

const Rule kFrozenBoxRule{
    .name = "frozen-box",
    .severity = Severity::Error,
    .stage = Stage::Deadlock,
    .summary = "Boxes block each other for good, and one of them is not on a goal.",
    .explanation =
        "Walls or the other marked boxes block each marked box both horizontally and vertically, "
        "so none can ever move. That is fine where all of them stand on goals; here one does not. "
        "Put floor between them.",
    .example =
        "#######\n"
        "#@    #\n"
        "# $$..#\n"
        "#######\n",
    .check = check_frozen_box,
};

}  // namespace sokoscope

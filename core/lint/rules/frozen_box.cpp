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
    .summary = "Boxes block each other for good, one of them off a goal.",
    .explanation =
        "Each of the marked boxes is held both ways by walls or by the others, so none can ever "
        "move. That is fine where all of them stand on goals; here one does not. Put floor "
        "between them.",
    .example =
        "#######\n"
        "#@    #\n"
        "# $$..#\n"
        "#######\n",
    .check = check_frozen_box,
};

}  // namespace sokoscope

#include "core/analysis/layout.h"
#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_corral_deadlock(Inspection& inspection) {
  inspection.report_deadlock(DeadlockKind::Corral);
}

}  // namespace

const Rule kCorralDeadlockRule{
    .name = "corral-deadlock",
    .severity = Severity::Error,
    .stage = Stage::Deadlock,
    .summary = "Boxes shut the player out of an area, and get stuck however they are pushed.",
    .explanation =
        "The player is shut out of the marked area by the marked boxes. Even with all other boxes "
        "removed, no pushes let the player in or bring these boxes to goals without one of them "
        "getting stuck. Move one of these boxes.",
    .example =
        "########\n"
        "#@   ..#\n"
        "# #$ ..#\n"
        "# $ $  #\n"
        "#  $#  #\n"
        "#      #\n"
        "########\n",
    .holds_under = kClassicTestsHold,
    .check = check_corral_deadlock,
};

}  // namespace sokoscope

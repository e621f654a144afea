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
    .summary = "Boxes fence off an area that can be neither opened nor finished.",
    .explanation =
        "With all other boxes gone, every way of pushing the fence ends in a deadlock before the "
        "player gets inside or the boxes reach goals. The fence is marked with the area. A closed "
        "diagonal is one case of this. Move one box of the fence.",
    .example =
        "########\n"
        "#@   ..#\n"
        "# #$ ..#\n"
        "# $ $  #\n"
        "#  $#  #\n"
        "#      #\n"
        "########\n",
    .check = check_corral_deadlock,
};

}  // namespace sokoscope

#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kIdleFloorRule{
    .name = "idle-floor",
    .severity = Severity::Note,
    .stage = Stage::Review,
    .summary = "A stretch of floor can be walled up with no change to the fewest pushes.",
    .explanation =
        "Three or more joined cells that the level does not need, and that no stored solution "
        "walks on. All the stretches of a level can be walled up together, and its idle boxes with "
        "them. Keep them if they are there to mislead, or for looks. Only levels whose fewest "
        "pushes are proven are judged.",
    .example =
        "#######\n"
        "#@ $ .#\n"
        "# #####\n"
        "#     #\n"
        "#######\n",
    .holds_under = kClassic,
};

}  // namespace sokoscope

#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kIdleBoxRule{
    .name = "idle-box",
    .severity = Severity::Note,
    .stage = Stage::Review,
    .summary = "A solution with the fewest pushes never moves this box.",
    .explanation =
        "The box starts on a goal and can stay there, so it works as a wall. Make it one, or "
        "change the level so that it has to make way. Only levels whose fewest pushes are proven "
        "are judged.",
    .example =
        "#######\n"
        "#@ $ .#\n"
        "#    *#\n"
        "#######\n",
    .holds_under = kClassic,
};

}  // namespace sokoscope

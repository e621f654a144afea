#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kShortcutRule{
    .name = "shortcut",
    .severity = Severity::Warning,
    .stage = Stage::Review,
    .summary = "There is a way with at most three quarters of the stored solution's pushes.",
    .explanation =
        "Players will find the shorter way, and miss what the level was meant to show. The finding "
        "gives its moves. Close it with a wall or another start, or store it as the solution.",
    .example =
        "########\n"
        "#      #\n"
        "#      #\n"
        "#@$.   #\n"
        "########\n"
        "\n"
        "Solution\n"
        "RRurrdL\n",
};

}  // namespace sokoscope

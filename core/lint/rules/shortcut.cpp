#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kShortcutRule{
    .name = "shortcut",
    .severity = Severity::Warning,
    .stage = Stage::Review,
    .summary = "There is a solution with at most three quarters of the stored one's pushes.",
    .explanation =
        "Players will find the shorter solution, and miss what the level was meant to show. The "
        "finding gives its moves. Block it with a wall or by moving a box, or store it as the "
        "solution.",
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

#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kDuplicateLevelRule{
    .name = "duplicate-level",
    .severity = Severity::Warning,
    .stage = Stage::Run,
    .summary = "The level is the same puzzle as an earlier one of the run.",
    .explanation =
        "Levels are compared without rotation, mirroring and what lies outside the play area, and "
        "with the player anywhere that it can walk to without a push. The later one is reported. "
        "Remove it, or write \"Allow: duplicate-level\" in its notes.",
    .example =
        "#######\n"
        "#@ $ .#\n"
        "#######\n"
        "\n"
        "#######\n"
        "#. $@ #\n"
        "#######\n",
};

}  // namespace sokoscope

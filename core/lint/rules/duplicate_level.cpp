#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kDuplicateLevelRule{
    .name = "duplicate-level",
    .severity = Severity::Warning,
    .stage = Stage::Run,
    .summary = "The level is the same puzzle as an earlier one, in any of the files checked.",
    .explanation =
        "Two levels are the same if they differ only by rotation, mirroring, what lies outside "
        "the play area, or a walk of the player that pushes nothing. All files that are checked "
        "together are compared, and the later level is reported. Remove it, or write \"Allow: "
        "duplicate-level\" in its notes.",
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

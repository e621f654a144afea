#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kDuplicateTitleRule{
    .name = "duplicate-title",
    .severity = Severity::Warning,
    .stage = Stage::Run,
    .summary = "Two levels of one file have the same title.",
    .explanation =
        "Players tell levels apart by their titles. So does Sokoscope, when it looks for the "
        "level of a replay whose board has been edited. Rename the later one.",
    .example =
        "Start\n"
        "#######\n"
        "#@ $ .#\n"
        "#######\n"
        "\n"
        "Start\n"
        "######\n"
        "#@$ .#\n"
        "######\n",
};

}  // namespace sokoscope

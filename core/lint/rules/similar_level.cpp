#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kSimilarLevelRule{
    .name = "similar-level",
    .severity = Severity::Warning,
    .stage = Stage::Review,
    .summary = "The level is nearly an earlier one of the run, however turned.",
    .explanation =
        "Walls, boxes and goals are compared in every rotation and mirror image. Up to one cell in "
        "six of the floor may differ, and at most four; the player does not count. The later level "
        "is reported. Remove it, or write \"Allow: similar-level\" in its notes.",
    .example =
        "#######\n"
        "#     #\n"
        "#@$ . #\n"
        "#######\n"
        "\n"
        "#######\n"
        "##    #\n"
        "# . $@#\n"
        "#######\n",
};

}  // namespace sokoscope

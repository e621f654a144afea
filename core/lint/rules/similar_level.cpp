#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kSimilarLevelRule{
    .name = "similar-level",
    .severity = Severity::Warning,
    .stage = Stage::Review,
    .summary = "The level is almost the same as an earlier one, perhaps rotated or mirrored.",
    .explanation =
        "Walls, boxes and goals are compared in every rotation and mirror image; the player does "
        "not count. Two levels are similar if at most four cells differ, and at most a sixth of "
        "the floor. The later level is reported. Remove it, or write \"Allow: similar-level\" in "
        "its notes.",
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

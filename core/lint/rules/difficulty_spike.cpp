#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kDifficultySpikeRule{
    .name = "difficulty-spike",
    .severity = Severity::Note,
    .stage = Stage::Review,
    .summary = "The level is much harder than the levels around it.",
    .explanation =
        "Its difficulty is at least 2.5 above the median of the three levels before it, and above "
        "that of the three after it. Players give up at such a level. Move it later in the pack, "
        "or put easier levels that teach its idea before it.",
    .example =
        "#####\n"
        "#@$.#\n"
        "#####\n"
        "\n"
        "########\n"
        "#   #  #\n"
        "#    $@#\n"
        "# ..####\n"
        "##$  $ #\n"
        " #    .#\n"
        " #######\n"
        "\n"
        "######\n"
        "#@$ .#\n"
        "######\n",
    .holds_under = kClassic,
};

}  // namespace sokoscope

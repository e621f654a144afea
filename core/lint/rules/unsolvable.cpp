#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kUnsolvableRule{
    .name = "unsolvable",
    .severity = Severity::Error,
    .stage = Stage::Run,
    .summary = "The solver has proven that the level has no solution.",
    .explanation =
        "This is a proof: the solver has tried every position that the player can reach, except "
        "those that are certain to be lost, and none is a win. Change the level. lint does not "
        "run the solver, and never reports this.",
    .example =
        "#######\n"
        "#  .# #\n"
        "# $@###\n"
        "##$  ##\n"
        "#  .  #\n"
        "#######\n",
};

}  // namespace sokoscope

#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kUnsolvableRule{
    .name = "unsolvable",
    .severity = Severity::Error,
    .stage = Stage::Run,
    .summary = "The search was exhausted: the level has no solution.",
    .explanation =
        "Only check reports this. It is a proof: the solver has seen every position that is not a "
        "certain deadlock, and none is won. Change the level.",
    .example =
        "#######\n"
        "#  .# #\n"
        "# $@###\n"
        "##$  ##\n"
        "#  .  #\n"
        "#######\n",
};

}  // namespace sokoscope

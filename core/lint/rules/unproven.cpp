#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kUnprovenRule{
    .name = "unproven",
    .severity = Severity::Error,
    .stage = Stage::Run,
    .summary = "The search ran out of time, nodes or memory.",
    .explanation =
        "Only a search reports this, and it says nothing against the level. Store a solution with "
        "the level or in a .way file, or raise the limit that the message names.",
    .example =
        "#########\n"
        "#   #   #\n"
        "# $   $ #\n"
        "#  ...  #\n"
        "## .#. ##\n"
        "# $ $ $ #\n"
        "#   @   #\n"
        "#########\n",
};

}  // namespace sokoscope

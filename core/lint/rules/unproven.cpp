#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kUnprovenRule{
    .name = "unproven",
    .severity = Severity::Error,
    .stage = Stage::Run,
    .summary = "The search ran out of time, nodes or memory.",
    .explanation =
        "Only check reports this, and it says nothing against the level. Store a solution with "
        "the level or in a .way file, raise the limit that the message names, or pass --allow- "
        "unproven to make this a warning. The example shows it with --node-limit 1.",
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

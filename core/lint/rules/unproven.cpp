#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kUnprovenRule{
    .name = "unproven",
    .severity = Severity::Error,
    .stage = Stage::Run,
    .summary = "The search ran out of time, nodes or memory.",
    .explanation =
        "The solver stopped before it found a solution or proved that there is none, so the level "
        "may well be solvable. Store a solution with the level or in a .way file, or raise the "
        "limit that the message names. lint does not run the solver, and never reports this.",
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

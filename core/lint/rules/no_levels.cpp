#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kNoLevelsRule{
    .name = "no-levels",
    .severity = Severity::Error,
    .stage = Stage::Run,
    .summary = "A level file holds no board that could be read.",
    .explanation =
        "A board is three or more rows that follow each other. The message says what the file "
        "holds instead: nothing, moves without a level, a board whose line breaks were lost in "
        "pasting, or symbols that need a legend.",
    .example = "###### #@$ .# ######\n",
};

}  // namespace sokoscope

#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kUnreadLinesRule{
    .name = "unread-lines",
    .severity = Severity::Error,
    .stage = Stage::Run,
    .summary = "Lines look like a board or a solution, but were not read as one.",
    .explanation =
        "What was not read was not checked, so the verdict on the file does not cover it. That is "
        "an error for a board, and a warning for a solution. The "
        "message says why the lines were passed over. Mend them, or mark them as text: in a pack, "
        "put them between the lines Comment: and Comment-End:, and in code, into a comment.",
    .example =
        "#######\n"
        "#@ $ .#\n"
        "#######\n"
        "\n"
        "######\n"
        "#@$ .#\n",
};

}  // namespace sokoscope

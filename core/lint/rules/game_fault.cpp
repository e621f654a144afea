#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kGameFaultRule{
    .name = "game-fault",
    .severity = Severity::Error,
    .stage = Stage::Run,
    .summary = "The game's own program crashed, hung, or answered the same moves differently.",
    .explanation =
        "This is reported only where your game makes the moves. The message has the moves that led "
        "there, from a fresh load of the level: replay them in the game to see the fault. A game "
        "that uses random numbers must start each level from the same seed. The other levels are "
        "still judged, in a new process.",
    .example =
        "##########\n"
        "#@O#O $ .#\n"
        "##########\n",
};

}  // namespace sokoscope

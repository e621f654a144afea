#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_no_player(Inspection& inspection) {
  if (!inspection.start() && inspection.grid().count(kPlayer) == 0)
    inspection.report("the level has no player");
}

}  // namespace

const Rule kNoPlayerRule{
    .name = "no-player",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "The level has no player.",
    .explanation =
        "Put one @ on the board, or a + where the player starts on a goal. A game that writes a "
        "player on a goal as a bare goal loses its player this way.",
    .example =
        "#####\n"
        "#.$ #\n"
        "#   #\n"
        "#####\n",
    .check = check_no_player,
};

}  // namespace sokoscope

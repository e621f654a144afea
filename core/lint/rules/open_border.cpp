#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_open_border(Inspection& inspection) {
  const std::vector<Cell> path = inspection.way_to_open_edge();
  if (path.empty()) return;
  inspection.report_with_rules(
      {.message = fmt::format("the walls are open: the player can reach the edge at {}",
                              to_string(path.back())),
       .cells = path,
       .place = inspection.level().source.place_of(path.back())},
      "the game stops the player there");
}

}  // namespace

const Rule kOpenBorderRule{
    .name = "open-border",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "The player can reach the edge of the board.",
    .explanation =
        "Sokoscope treats what lies off the board as wall, but in many games the player would "
        "walk out of the array there. Boxes do not close a gap, since they can be pushed away. "
        "The marked cells show the way out; close it with a wall, or set the rule edge=wall if "
        "your "
        "game stops the player and the boxes at the edge.",
    .example =
        "######\n"
        "#@$ .#\n"
        "#    #\n"
        "### ##\n",
    .check = check_open_border,
};

}  // namespace sokoscope

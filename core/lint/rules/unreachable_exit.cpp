#include <fmt/core.h>

#include <algorithm>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/model/region.h"

namespace sokoscope {
namespace {

void check_unreachable_exit(Inspection& inspection) {
  if (!inspection.board().uses(kExits)) return;
  Grid fenced = inspection.grid();
  const std::vector<Cell> exits = fenced.find(kExit);
  for (const Cell hazard : fenced.find(kHazard)) {
    if (!(fenced[hazard] & kPlayer)) fenced[hazard] = kWall;
  }
  for (const Cell door : inspection.doors_without_plate()) {
    if (!(fenced[door] & (kBox | kPlayer))) fenced[door] = kWall;
  }
  const std::vector<bool> is_reached = walkable_cells(fenced);
  if (std::ranges::any_of(exits, [&](Cell exit) { return is_reached[fenced.index_of(exit)]; }))
    return;
  inspection.report(fmt::format("the player can never reach the {} at {}",
                                exits.size() == 1 ? "exit" : "exits", to_string(exits)),
                    exits);
}

}  // namespace

const Rule kUnreachableExitRule{
    .name = "unreachable-exit",
    .severity = Severity::Error,
    .stage = Stage::Deadlock,
    .summary = "The player can never get to an exit.",
    .explanation =
        "A level with an exit is won only while the player stands on one. Here walls, hazards or "
        "doors that have no plate part the player from every exit, even with all boxes gone and "
        "all holes filled. Open a way.",
    .example =
        "Legend: exit=E,hazard=^\n"
        "\n"
        "########\n"
        "#@$. ^E#\n"
        "#    ^ #\n"
        "########\n",
    .check = check_unreachable_exit,
};

}  // namespace sokoscope

#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_door_without_plate(Inspection& inspection) {
  const std::vector<Cell> doors = inspection.doors_without_plate();
  if (doors.empty()) return;
  inspection.report(fmt::format("no plate opens the {} at {}", doors.size() == 1 ? "door" : "doors",
                                to_string(doors)),
                    doors);
}

}  // namespace

const Rule kDoorWithoutPlateRule{
    .name = "door-without-plate",
    .severity = Severity::Warning,
    .stage = Stage::Style,
    .summary = "A door has no plate that could open it.",
    .explanation =
        "A door opens by a plate of its own label, and this one has none that the player or a box"
        " can get to. It plays as a wall. Add a plate, or give both the same label.",
    .example =
        "Legend: door=D\n"
        "\n"
        "#######\n"
        "#@$ .D#\n"
        "#######\n",
    .check = check_door_without_plate,
};

}  // namespace sokoscope

#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_unreachable_box(Inspection& inspection) {
  const std::vector<Cell> cells = inspection.outside_area(kBox, false);
  if (cells.empty()) return;
  inspection.report(fmt::format("the player can never reach the {} at {}",
                                cells.size() == 1 ? "box" : "boxes", to_string(cells)),
                    cells);
}

}  // namespace

const Rule kUnreachableBoxRule{
    .name = "unreachable-box",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "A box is walled off from the player.",
    .explanation =
        "The box can never be moved and is not on a goal, so the level cannot be won. Open the "
        "wall or remove the box. If it is meant as an ornament, write it as *.",
    .example =
        "#########\n"
        "#@$..#$ #\n"
        "#########\n",
    .holds_under = kAllMechanics & ~kSpareBoxes,
    .check = check_unreachable_box,
};

}  // namespace sokoscope

#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_decoration(Inspection& inspection) {
  const std::vector<Cell> cells = inspection.outside_area(kBox, true);
  if (cells.empty()) return;
  inspection.report(fmt::format("the placed {} at {} {} outside the play area",
                                cells.size() == 1 ? "box" : "boxes", to_string(cells),
                                cells.size() == 1 ? "is" : "are"),
                    cells);
}

}  // namespace

const Rule kDecorationRule{
    .name = "decoration",
    .severity = Severity::Note,
    .stage = Stage::Style,
    .summary = "A box on a goal stands outside the play area.",
    .explanation =
        "Authors use * as an ornament, and it does not change play. It matters to a game that "
        "counts boxes, or draws only what the player can reach.",
    .example =
        "* #####\n"
        "  #@$.#\n"
        "* #####\n",
    .check = check_decoration,
};

}  // namespace sokoscope

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/model/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_colour_mismatch(Inspection& inspection) {
  if (!inspection.board().uses(kLabels) || !inspection.has_fitting_counts()) return;
  const Grid& grid = inspection.grid();
  std::array<BoxCount, kLastLabel + 1> counts{};
  for (const Flags cell : grid.cells()) {
    if (cell & kBox) ++counts[label_of(cell, kBox)].boxes;
    if (cell & kGoal) ++counts[label_of(cell, kGoal)].goals;
  }
  int spare_boxes = 0;
  for (const BoxCount count : counts) spare_boxes += std::max(0, count.boxes - count.goals);
  const bool may_be_spare =
      grid.rules.win == WinRule::AllGoals || spare_boxes <= inspection.holes();

  for (Label label = 0; label <= kLastLabel; ++label) {
    const int excess = counts[label].boxes - counts[label].goals;
    if (excess == 0 || (excess > 0 ? may_be_spare : grid.rules.win == WinRule::AllBoxes)) continue;
    const Flags kind = excess > 0 ? kBox : kGoal;
    std::vector<Cell> cells = grid.find(kind);
    std::erase_if(cells, [&](Cell cell) {
      return label_of(grid[cell], kind) != label || is_placed(grid[cell]);
    });
    return inspection.report(
        fmt::format(
            "the level has {} and {} {}", counted(counts[label].boxes, "box"),
            counted(counts[label].goals, "goal"),
            label == 0 ? "with no label" : fmt::format("labelled {}", grid.labels.name_of(label))),
        std::move(cells));
  }
}

}  // namespace

const Rule kColourMismatchRule{
    .name = "colour-mismatch",
    .severity = Severity::Error,
    .stage = Stage::Structure,
    .summary = "The boxes and goals of one colour differ in number.",
    .explanation =
        "A box counts only on a goal of its own colour or label, and one with no label only on a "
        "goal with none. So the numbers must fit for each colour, as box-goal-mismatch has it for"
        " the whole level. Give the marked pieces another colour, or add their partners.",
    .example =
        "Legend: box:red=r,goal:blue=G\n"
        "\n"
        "#######\n"
        "#@r G #\n"
        "#######\n",
    .check = check_colour_mismatch,
};

}  // namespace sokoscope

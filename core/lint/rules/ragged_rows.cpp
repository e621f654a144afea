#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_ragged_rows(Inspection& inspection) {
  std::vector<Cell> ends = inspection.level().source.row_ends;
  std::erase_if(ends, [&](Cell cell) {
    return !inspection.grid().contains(cell) || inspection.grid()[cell] != kFloor;
  });
  if (ends.empty()) return;
  inspection.report(
      fmt::format("{} {} shorter than the widest, which has {}", counted(std::ssize(ends), "row"),
                  ends.size() == 1 ? "is" : "are", counted(inspection.grid().width(), "cell")),
      ends);
}

}  // namespace

const Rule kRaggedRowsRule{
    .name = "ragged-rows",
    .severity = Severity::Off,
    .stage = Stage::Style,
    .summary = "The rows differ in length.",
    .explanation =
        "Ragged rows are usual in published packs, so this rule is off. Turn it on for an engine "
        "that reads rectangles.",
    .example =
        "####\n"
        "#@ ###\n"
        "# $ .#\n"
        "######\n",
    .check = check_ragged_rows,
};

}  // namespace sokoscope

#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_unknown_symbol(Inspection& inspection) {
  if (inspection.grid().count(kUnknown) == 0) return;
  const std::vector<Cell> cells = inspection.grid().find(kUnknown);
  const std::string_view symbol = inspection.level().source.stray_at(cells[0]);
  std::string message =
      symbol == "\t"
          ? fmt::format("the tab at {} could stand for any number of cells", to_string(cells[0]))
          : fmt::format("\"{}\" at {} is not a known symbol", shortened(symbol, 20),
                        to_string(cells[0]));
  if (cells.size() > 1)
    message += fmt::format(" ({} in all)", counted(std::ssize(cells), "unknown cell"));
  inspection.report(std::move(message), cells);
}

}  // namespace

const Rule kUnknownSymbolRule{
    .name = "unknown-symbol",
    .severity = Severity::Error,
    .stage = Stage::Reading,
    .summary = "A row holds a character that is no cell.",
    .explanation =
        "The cells are # wall, @ player, + player on a goal, $ box, * box on a goal, . goal, and "
        "space, - or _ floor. A tab inside a row has no certain width, so replace it with spaces. "
        "Any other symbol needs a legend. Until the row is mended, the level's other errors "
        "are held back.",
    .example =
        "#######\n"
        "#@$.x #\n"
        "#######\n",
    .check = check_unknown_symbol,
};

}  // namespace sokoscope

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_assumed_rules(Inspection& inspection) {
  const LevelSource& source = inspection.level().source;
  for (const Doubt& assumption : source.assumptions) {
    // The board may have been edited since it was read.
    std::vector<Cell> cells = assumption.cells;
    std::erase_if(cells, [&](Cell cell) { return !inspection.grid().contains(cell); });
    inspection.report(Finding{.message = assumption.message,
                              .cells = std::move(cells),
                              .place = source.place_of_doubt(assumption),
                              .kind = assumption.advice,
                              .suggestion = assumption.suggestion});
  }
}

}  // namespace

const Rule kAssumedRulesRule{
    .name = "assumed-rules",
    .severity = Severity::Note,
    .stage = Stage::Style,
    .summary = "How a thing behaves was assumed from its name or colour.",
    .explanation =
        "A name such as Water says what a tile is, but only your game's code says what it does. "
        "The verdict holds under the rule that the note states. If that is your game's rule, name "
        "the thing in the legend, and the note goes; if not, name it as another kind, such as "
        "hazard, wall or floor.",
    .example =
        "{\"grid\": [\"#######\", \"#@$  .#\", \"#######\"],\n"
        " \"ice\": [{\"x\": 4, \"y\": 1}]}\n",
    .check = check_assumed_rules,
};

}  // namespace sokoscope

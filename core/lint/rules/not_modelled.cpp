#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_not_modelled(Inspection& inspection) {
  inspection.report_doubts(Doubt::Kind::NotModelled);
}

}  // namespace

const Rule kNotModelledRule{
    .name = "not-modelled",
    .severity = Severity::Error,
    .stage = Stage::Reading,
    .summary = "The level has a thing or a rule that Sokoscope cannot play by.",
    .explanation =
        "A key, a portal or a rule of your own can make a level easier or impossible, so "
        "its verdict is unknown, and its other errors are held back. If the thing has no effect "
        "on play, name it as floor in the legend; if it is a wall, a box, a hole or another "
        "kind of cell, name it as that.",
    .example =
        "{\"grid\": [\"#######\", \"#@$  .#\", \"#######\"],\n"
        " \"door\": {\"x\": 4, \"y\": 1}}\n",
    .check = check_not_modelled,
};

}  // namespace sokoscope

#include <fmt/core.h>

#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

void check_too_large(Inspection& inspection) {
  std::string excess;
  const auto compare = [&](int size, std::string_view noun, std::optional<int> most,
                           std::string_view key) {
    if (!most || size <= *most) return;
    excess += fmt::format("{}{} (your {} is {})", excess.empty() ? "" : ", and ",
                          counted(size, noun), key, *most);
  };
  compare(inspection.grid().width(), "column", inspection.settings().max_width, "max-width");
  compare(inspection.grid().height(), "row", inspection.settings().max_height, "max-height");
  compare(inspection.boxes(), "box", inspection.settings().max_boxes, "max-boxes");
  if (!excess.empty()) inspection.report("the level has " + excess);
}

}  // namespace

const Rule kTooLargeRule{
    .name = "too-large",
    .severity = Severity::Warning,
    .stage = Stage::Style,
    .summary = "The level is over the size that you set for your engine.",
    .explanation =
        "Set max-width, max-height or max-boxes in sokoscope.toml. Without them this rule finds "
        "nothing.",
    .example =
        "############\n"
        "#@ $      .#\n"
        "############\n",
    .check = check_too_large,
};

}  // namespace sokoscope

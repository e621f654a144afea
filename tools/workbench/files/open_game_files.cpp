#include <fmt/format.h>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/workbench/files/opener.h"

namespace sokoscope {

void Opener::ask_for_pairs(const OpenRequest& request, const std::vector<Error>& refusals) {
  OpenRequest again{.options = request.options, .level = request.level};
  for (const Error& refusal : refusals) again.paths.emplace_back(refusal.file);
  const auto open_as = [this, again](PairOrder order) {
    return [this, again, order]() mutable {
      again.options.pairs = order;
      open(again);
    };
  };
  Error first = refusals.front();
  first.file = again.paths.front().filename().string();
  shell_.dialogs.show(Question{
      "Which number of a pair comes first?",
      first.text() + R"(. To keep the answer, add pairs = "xy" or pairs = "rc" to sokoscope.toml.)",
      {{"x, then y", open_as(PairOrder::ColumnRow)},
       {"Row, then column", open_as(PairOrder::RowColumn)}}});
}

void Opener::ask_to_open_game() {
  shell_.dialogs.show(FileDialog{.title = "Open a game's folder",
                                 .hint = "The top folder of the game's project",
                                 .then =
                                     [this](const auto& path) {
                                       shell_.view.shows_welcome = false;
                                       open({{path}});
                                     },
                                 .extensions = readable_extensions()});
}

}  // namespace sokoscope

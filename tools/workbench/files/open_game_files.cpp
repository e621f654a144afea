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

void Opener::ask_for_game_files(OpenRequest request, const std::vector<GameFiles>& found) {
  std::vector<std::string> kinds;
  kinds.reserve(found.size());
  for (const GameFiles& files : found) {
    kinds.push_back(fmt::format("{} ({})", files.glob, grouped(files.count)));
  }
  const Field field{"Files with levels", found.empty() ? "" : found.front().glob,
                    found.empty() ? "such as *.tmx levels/*.json"
                                  : fmt::format("the folder has {}", fmt::join(kinds, ", "))};
  request.then = {};
  const auto submit = [this, request](const Form::Fields& fields) mutable -> Result<> {
    request.options.include.clear();
    for (const std::string_view glob : split(fields[0].text, ' ')) {
      if (!glob.empty()) request.options.include.emplace_back(glob);
    }
    if (request.options.include.empty())
      return Error{"Give a pattern for the files, such as *.tmx"};
    open(request);
    return {};
  };
  shell_.dialogs.show(Form{"Open a game's own files", "Open", {field}, submit});
}

void Opener::ask_to_open_game() {
  const auto ask_for_files = [this](const std::filesystem::path& path) {
    if (!is_folder(path)) return open({{path}});
    jobs_.push_back(
        shell_.background.start_and_wait_briefly([this, path](const Background::Worker& worker) {
          worker.post([this, path, found = game_files_below(path)] {
            ask_for_game_files({{path}}, found);
          });
        }));
  };
  shell_.dialogs.show(FileDialog{.title = "Open a game's folder",
                                 .hint = "A folder of maps, scenes, JSON or scripts",
                                 .then = ask_for_files,
                                 .extensions = readable_extensions()});
}

}  // namespace sokoscope

#include <fmt/core.h>

#include <cstdio>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/project/project_file.h"
#include "tools/app/search/search_summary.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/inputs.h"
#include "tools/cli/reports/board_picture.h"
#include "tools/host/paths.h"
#include "tools/host/terminal.h"

namespace sokoscope {
namespace {

/// None at the end of the input.
std::optional<std::string> typed_line() {
  flush_output();
  std::string line;
  for (int c = std::getchar(); c != '\n'; c = std::getchar()) {
    if (c == EOF) return std::nullopt;
    line += static_cast<char>(c);
  }
  return std::string(trimmed(line));
}

/// False where the user ends the questions.
bool ask_about(ProjectPlan& plan, int index) {
  const OpenGuess& guess = plan.guesses()[index];
  const LevelFile& file = plan.groups()[guess.group].files[guess.file];
  print(printable(fmt::format("{}, level {}:", file.path.lexically_normal().generic_string(),
                              guess.level + 1)) +
        '\n');
  if (const Level* level = plan.level_of(guess)) {
    std::vector<Cell> cells = guess.cells;
    std::erase_if(cells, [&](Cell cell) { return !level->grid.contains(cell); });
    print(cells.empty() ? plain_board(level->grid)
                        : marked_board(level->grid, cells, Pen::for_output()));
  }
  for (;;) {
    print(printable(fmt::format("{} It is shown as {}.", ProjectPlan::question_of(guess),
                                guess.shown_as)) +
          fmt::format("\nType y if that is right, {}, or nothing to leave it open: ",
                      guess.is_about_pairs() ? "xy or rc" : "a kind such as wall or box-on-goal"));
    const std::optional<std::string> answer = typed_line();
    print("\n");
    if (!answer || answer->empty()) return answer.has_value();
    const bool agrees = equals_any_case(*answer, "y") || equals_any_case(*answer, "yes");
    const Result<> settled = plan.settle(index, agrees ? std::string(guess.shown_as) : *answer);
    if (settled) return true;
    print(printable("Not taken: " + settled.error().message) + '\n');
  }
}

}  // namespace

ExitStatus run_init(Arguments& arguments) {
  std::string folder = ".";
  LoadOptions options;
  arguments.positional("FOLDER", folder, "The game's folder; by default, this one",
                       Arguments::Need::Optional);
  declare_include(arguments, options);
  declare_board_reading(arguments, options);
  if (const auto status = arguments.parse()) return *status;
  if (!is_folder(folder)) return refuse(in_file({"there is no such folder"}, folder));

  options.looks_past_include = true;
  const LoadedFiles loaded = load_with_progress({folder}, options);
  tell_search(loaded);
  ProjectPlan plan(folder, loaded, options);
  for (const Error& error : plan.unread()) warn(error);
  if (plan.groups().empty()) return refuse(no_level_found(loaded.search));
  for (int index = 0; index < std::ssize(plan.guesses()) && Terminal::is_available(); ++index) {
    if (!ask_about(plan, index)) break;
  }
  const Result<bool> written = write_project_file(plan);
  if (!written) return refuse(written.error());
  const std::string path =
      printable((plan.folder() / kSettingsFileName).lexically_normal().string());
  print(*written ? fmt::format("Wrote {}.\n", path) : fmt::format("{} is up to date.\n", path));
  if (const auto open = std::ranges::count(plan.guesses(), false, &OpenGuess::is_settled)) {
    print(fmt::format("It has {} in comments. Levels that depend on one get no verdict.\n",
                      counted(open, "guess")));
  }
  return ExitStatus::Passed;
}

}  // namespace sokoscope

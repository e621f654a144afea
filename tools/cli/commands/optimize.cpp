#include "core/solver/optimize.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/text/display.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/save.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/replay_choice.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/run_options.h"

namespace sokoscope {
namespace {

std::string counts_text(const Playback& played) {
  return fmt::format("{} and {}", counted(std::ssize(played.lurd), "move"),
                     counted(played.pushes, "push"));
}

Json counts_json(const Playback& played) {
  return {{"moves", played.lurd.size()}, {"pushes", played.pushes}};
}

std::string_view limit_reached(Shortage shortage, bool is_interrupted) {
  switch (shortage) {
    case Shortage::None: return "";
    case Shortage::Nodes: return "node-limit";
    case Shortage::Memory: return "memory-limit";
    case Shortage::Stopped: break;
  }
  return is_interrupted ? "interrupt" : "time-limit";
}

ExitStatus report_no_solution(const Playback& given, bool is_json) {
  const std::string reason =
      given.illegal
          ? fmt::format("at move {}, {}", grouped(given.illegal->number), given.illegal->cause)
          : "they end with the level unsolved";
  if (is_json) {
    print_json({{"status", given.illegal ? "illegal" : "unsolved"},
                {"message", reason},
                {"before", counts_json(given)}});
  } else {
    print(fmt::format("Only a solution can be shortened, and these moves are none: {}\n", reason));
  }
  return ExitStatus::Failed;
}

/// Checked before the work, which may be long. An existing file may hold anything.
Result<> check_way_is_new(const std::string& path) {
  if (format_of_file(path) != &kWayFormat || is_gzip_name(path)) {
    return in_file({"the name of a replay ends in .way"}, path);
  }
  std::error_code error;
  if (std::filesystem::exists(path, error)) return in_file({"the file exists already"}, path);
  const std::filesystem::path folder = std::filesystem::absolute(path, error).parent_path();
  if (!std::filesystem::is_directory(folder, error)) return in_file({"no such folder"}, folder);
  return {};
}

}  // namespace

ExitStatus run_optimize(Arguments& arguments) {
  ReplayChoice choice(arguments);
  std::string fewest = "moves";
  SearchBudget budget;
  std::string output;
  bool is_json = false;
  arguments.choice({"--fewest", "moves|pushes", "What counts first; moves by default"}, fewest,
                   {"moves", "pushes"});
  declare_budget(arguments, budget, {"Seconds of wall time", "Positions to search", "Memory"});
  arguments.text({"-o,--output", "FILE.way", "Save the result as a new replay"}, output);
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;
  const Result<ChosenReplay> chosen = choice.load();
  if (!chosen) return refuse(chosen.error());
  if (!output.empty()) {
    if (const Result<> is_new = check_way_is_new(output); !is_new) return refuse(is_new.error());
  }

  const InterruptWatch watch;
  const Playback given = play(chosen->board, chosen->start, chosen->moves);
  const std::optional<Optimized> result =
      optimize(chosen->board, chosen->start, chosen->moves, limits_of(budget, watch.token()),
               fewest == "moves" ? Objective::FewestMoves : Objective::FewestPushes);
  if (!result) return report_no_solution(given, is_json);

  const Playback best = play(chosen->board, chosen->start, result->solution);
  const bool is_shorter = best.lurd.size() < given.lurd.size() || best.pushes < given.pushes;
  const std::string_view limit = limit_reached(result->shortage, watch.token().stop_requested());
  if (is_json) {
    print_json({{"status", is_shorter ? "shortened" : "unchanged"},
                {"solution", best.lurd},
                {"moves", best.lurd.size()},
                {"pushes", best.pushes},
                {"before", counts_json(given)},
                {"nodes", result->nodes},
                {"stopped_by", limit.empty() ? Json() : Json(limit)}});
  } else {
    print(fmt::format("{}{}{}\n{}\n", counts_text(best),
                      is_shorter ? ", from " + counts_text(given) : ": nothing shorter was found",
                      limit.empty() ? "" : fmt::format(" (stopped by {})", limit), best.lurd));
  }
  if (output.empty()) return ExitStatus::Passed;
  Level level = chosen->replay.level;
  level.lists = {{"Solution", best.lurd}};
  const Result<> written = write_new_file(output, write_way(level));
  return written ? ExitStatus::Passed : refuse(written.error());
}

}  // namespace sokoscope

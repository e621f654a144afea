#include "core/solver/optimize.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/text/display.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/output.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/replay_choice.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/run_options.h"
#include "tools/cli/storing.h"
#include "tools/host/paths.h"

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

/// Which level of a pack it is; nothing for a file of one level.
std::string level_heading(const ReplayChoice& choice, const Replay& replay) {
  if (replay.level_count == 1) return "";
  const std::string& title = replay.level.title;
  const bool is_default = !choice.level() && choice.pack().empty();
  return printable(fmt::format(
             "{}: level {} of {}{}{}", replay.level_file.string(), replay.level_number,
             grouped(replay.level_count),
             title.empty() ? "" : fmt::format(" \"{}\"", shortened(title, 40)),
             is_default ? " (--level chooses another, and --store does them all)" : "")) +
         '\n';
}

ExitStatus report_no_solution(const Playback& given, int level, bool is_json) {
  const std::string reason =
      given.illegal
          ? fmt::format("at move {}, {}", grouped(given.illegal->number), given.illegal->cause)
          : "the level is not solved after the last move";
  if (is_json) {
    print_json({{"status", given.illegal ? "illegal" : "unsolved"},
                {"level", level},
                {"message", reason},
                {"before", counts_json(given)}});
  } else {
    print(fmt::format("These moves are not a solution, so they cannot be shortened: {}\n", reason));
  }
  return ExitStatus::Failed;
}

/// Checked before the work, which may be long.
Result<> check_replay_name(const std::string& path) {
  if (format_of_file(path) != &kWayFormat || is_gzip_name(path)) {
    return in_file({"the name of a replay must end in .way"}, path);
  }
  const std::filesystem::path folder = absolute_path(path).parent_path();
  if (!is_folder(folder)) return in_file({"no such folder"}, folder);
  return {};
}

ExitStatus optimize_and_store(const ReplayChoice& choice, const SearchBudget& budget, int jobs,
                              bool is_json) {
  std::vector<std::string> paths{choice.pack(), choice.file()};
  std::erase(paths, "");
  if (paths.empty()) return refuse({"name the pack to store solutions in"});
  Inputs inputs(std::move(paths), choice.options, choice.level());
  if (!inputs.load() || !inputs.require_levels() || !can_store(inputs)) return ExitStatus::Refused;
  const std::vector<LevelId> ids = inputs.chosen_levels();
  std::vector<BestTask> tasks;
  tasks.reserve(ids.size());
  for (const LevelId id : ids) tasks.push_back(best_task_of(inputs.files, id));
  const StoreReport report = shorten_and_store(inputs, ids, tasks, budget, jobs);

  if (is_json) {
    JsonObjectText json;
    add_store_json(inputs.files, report, json);
    json.member("interrupted", report.interrupted);
    json.member("errors", json_of(inputs.errors));
    print(json.finish());
  } else {
    print(store_text({inputs.files}, report));
  }
  if (!inputs.errors.empty() || report.interrupted) return ExitStatus::Refused;
  const auto is_unsolved = [](const BestResult& result) { return result.best.empty(); };
  return inputs.has_unread_board() || std::ranges::any_of(report.entries, is_unsolved)
             ? ExitStatus::Failed
             : ExitStatus::Passed;
}

}  // namespace

ExitStatus run_optimize(Arguments& arguments) {
  ReplayChoice choice(arguments);
  std::string fewest = "moves";
  SearchBudget budget;
  std::string output;
  bool stores = false;
  int jobs = 0;
  bool is_json = false;
  arguments.choice({"--fewest", "moves|pushes", "Which to minimise first; moves by default"},
                   fewest, {"moves", "pushes"});
  declare_budget(arguments, budget, {"Seconds to spend", "Positions to search", "Memory"});
  arguments.text({"-o,--output", "FILE.way", "Save the result as a replay"}, output);
  arguments.flag("--store", stores,
                 "Shorten every level's solutions, and save the best in the pack");
  arguments.number({"-j,--jobs", "N", "Threads for --store; one per core by default"}, jobs, 0,
                   kMostJobs);
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;
  if (stores && (choice.names_moves() || !output.empty())) {
    return refuse(
        {"--store shortens all stored solutions and saves them in the pack, so it cannot be "
         "combined with --moves, --list or --output"});
  }
  if (stores) return optimize_and_store(choice, budget, jobs, is_json);
  const Result<ChosenReplay> chosen = choice.load();
  if (!chosen) return refuse(chosen.error());
  if (!chosen->is_understood()) {
    return refuse({"the level was not wholly understood, so shorter moves might not solve it"});
  }
  if (!output.empty()) {
    if (const Result<> named = check_replay_name(output); !named) return refuse(named.error());
  }

  if (!is_json) print(level_heading(choice, chosen->replay));
  const InterruptWatch watch;
  const Playback given = play(chosen->board, chosen->start, chosen->moves);
  const std::optional<Optimized> result =
      optimize(chosen->board, chosen->start, chosen->moves, limits_of(budget, watch.token()),
               fewest == "moves" ? Objective::FewestMoves : Objective::FewestPushes);
  if (!result) return report_no_solution(given, chosen->replay.level_number, is_json);

  const Playback best = play(chosen->board, chosen->start, result->solution);
  const bool is_shorter = best.lurd.size() < given.lurd.size() || best.pushes < given.pushes;
  const std::string_view limit = limit_reached(result->shortage, watch.token().stop_requested());
  if (is_json) {
    print_json({{"status", is_shorter ? "shortened" : "unchanged"},
                {"level", chosen->replay.level_number},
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
  const Result<> written = write_output(output, write_way(level), Purpose::ShortenedReplay);
  return written ? ExitStatus::Passed : refuse(written.error());
}

}  // namespace sokoscope

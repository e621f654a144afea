#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/format/moves/moves.h"
#include "core/text/display.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/game_replay.h"
#include "tools/cli/replay_choice.h"
#include "tools/cli/replay_study.h"
#include "tools/cli/reports/board_picture.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/run_options.h"

namespace sokoscope {
namespace {

std::string_view status_of(const Playback& played, bool is_understood) {
  if (!is_understood) return "unknown";
  if (played.illegal) return "illegal";
  return played.solved ? "solved" : "unsolved";
}

Json replay_json(const Playback& played, std::string_view status, int frame, const Grid& shown) {
  Json illegal;
  if (played.illegal) {
    illegal = {{"move", played.illegal->number},
               {"reason", played.illegal->reason == StepResult::Wall ? "wall" : "box-blocked"},
               {"message", played.illegal->cause}};
  }
  Json json{{"status", status},        {"moves", played.lurd.size()},
            {"pushes", played.pushes}, {"skipped", played.skipped},
            {"frame", frame},          {"illegal", std::move(illegal)}};
  json.update(board_members(shown));
  return json;
}

std::string replay_text(const Playback& played, std::string_view status, int frame,
                        const Grid& shown) {
  const Pen pen = Pen::for_output();
  std::string text =
      fmt::format("Frame {} of {}:\n{}{} after {} and {}", frame, played.lurd.size(),
                  plain_board(shown), pen(status == "solved" ? Tint::Green : Tint::Red, status),
                  counted(std::ssize(played.lurd), "move"), counted(played.pushes, "push"));
  if (played.skipped > 0)
    text += fmt::format(", {} skipped", counted(played.skipped, "blocked move"));
  if (const std::optional<IllegalMove>& illegal = played.illegal) {
    text += fmt::format(": at move {} ({}), {}", grouped(illegal->number),
                        name_of(illegal->direction), illegal->cause);
  }
  return text + '\n';
}

}  // namespace

ExitStatus run_replay(Arguments& arguments) {
  ReplayChoice choice(arguments);
  std::optional<int> frame;
  bool skips_blocked = false;
  bool is_json = false;
  arguments.number({"--frame", "N", "Show the position after N moves; the last by default"}, frame,
                   0);
  arguments.flag("--skip-blocked", skips_blocked,
                 "Skip moves that cannot be made, instead of stopping");
  ReplayStudy study(arguments);
  std::vector<std::string> game;
  declare_game(arguments, game);
  arguments.json_choice(is_json);
  if (const auto refusal = arguments.parse()) return *refusal;
  if (!game.empty() && study.is_asked_for()) {
    return refuse({"--analyze and --against go by Sokoscope's own rules, and not with --game"});
  }
  choice.is_for_game = !game.empty();
  if (choice.is_for_game) return replay_in_game(game, choice, frame, is_json);
  const Result<ChosenReplay> chosen = choice.load();
  if (!chosen) return refuse(chosen.error());

  const Board& board = chosen->board;
  const OnBlocked on_blocked = skips_blocked ? OnBlocked::Skip : OnBlocked::Stop;
  const Playback played = play(board, chosen->start, chosen->moves, on_blocked);
  const int last_frame = static_cast<int>(played.lurd.size());
  if (frame > last_frame) {
    return refuse(
        {fmt::format("there is no frame {}: the last legal one is {}", *frame, last_frame)});
  }
  const Moves legal = std::move(parse_moves(played.lurd)->moves);
  const int shown = frame.value_or(last_frame);
  const Grid grid = board.grid_of(play(board, chosen->start, std::span(legal).first(shown)).end);
  const std::string_view status = status_of(played, chosen->is_understood());
  Json json = replay_json(played, status, shown, grid);
  std::string text = replay_text(played, status, shown, grid);
  if (const Result<> done = study.run(*chosen, legal, choice.options, on_blocked, json, text);
      !done) {
    return refuse(done.error());
  }
  if (is_json) {
    print_json(json);
  } else {
    print(text);
  }
  return status == "solved" ? ExitStatus::Passed : ExitStatus::Failed;
}

}  // namespace sokoscope

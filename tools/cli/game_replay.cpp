#include "tools/cli/game_replay.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/external/playback.h"
#include "core/text/display.h"
#include "tools/app/external/game_process.h"
#include "tools/cli/advice.h"
#include "tools/cli/console.h"
#include "tools/cli/reports/json.h"

namespace sokoscope {

ExitStatus replay_in_game(const std::vector<std::string>& command, const ReplayChoice& choice,
                          std::optional<int> frame, bool is_json) {
  const Result<Replay> chosen = choice.load_level();
  if (!chosen) return refuse(chosen.error());
  const Result<MoveList> list = choice.list_of(*chosen);
  if (!list) return refuse(list.error());
  const InterruptWatch watch;
  const Result<std::unique_ptr<GameProcess>> game = GameProcess::start(command, watch.token());
  if (!game) return refuse(game.error());
  const Result<external::Commands> moves = external::parse_commands(*list, (*game)->greeting());
  if (!moves) return refuse(choice.in_list(moves.error()));

  Level level = chosen->level;
  level.source.doubts = external::doubts_in_game(level, *chosen->pack);
  level.source.assumptions.clear();
  warn_of_doubts(level, chosen->level_file);
  external::Answer shown;
  int frames = 0;
  const external::GameReplay played = replay_in(**game, external::text_of(level, *chosen->pack),
                                                *moves, [&](const external::Answer& answer) {
                                                  if (!frame || frames++ == *frame) shown = answer;
                                                });
  if (played.hashes.empty() || watch.token().stop_requested()) return refuse({played.fault});
  if (frame > played.moves) {
    return refuse({fmt::format("there is no frame {}: the last is {}", *frame, played.moves)});
  }
  const bool is_unknown = level.is_in_doubt() || !played.fault.empty();
  const std::string_view status = is_unknown ? "unknown" : played.is_won ? "solved" : "unsolved";
  std::vector<std::string_view> rows = split(shown.frame, '\n');
  if (!rows.empty() && rows.back().empty()) rows.pop_back();
  if (is_json) {
    Json board = Json::array();
    for (const std::string_view row : rows) board.push_back(valid_utf8(row));
    print_json({{"status", status},
                {"moves", played.moves},
                {"pushes", played.pushes},
                {"skipped", 0},
                {"frame", frame.value_or(played.moves)},
                {"illegal", Json()},
                {"board", std::move(board)},
                {"state", valid_utf8(shown.state)},
                {"fault", played.fault.empty() ? Json() : Json(valid_utf8(played.fault))}});
  } else {
    std::string text = fmt::format("Frame {} of {}:\n", frame.value_or(played.moves), played.moves);
    for (const std::string_view row : rows) text += printable(row) + '\n';
    if (!shown.state.empty()) text += "state: " + printable(shown.state) + '\n';
    text += fmt::format("{} after {} and {}",
                        Pen::for_output()(status == "solved" ? Tint::Green : Tint::Red, status),
                        counted(played.moves, "move"), counted(played.pushes, "push"));
    if (!played.fault.empty()) text += ": " + printable(played.fault);
    print(text + '\n');
  }
  return status == "solved" ? ExitStatus::Passed : ExitStatus::Failed;
}

}  // namespace sokoscope

#include "tools/cli/replay_study.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/format/moves/moves.h"
#include "core/replay/compare.h"
#include "core/replay/losing_move.h"
#include "core/text/display.h"
#include "tools/app/text/files.h"
#include "tools/cli/advice.h"
#include "tools/cli/reports/board_picture.h"
#include "tools/cli/run_options.h"

namespace sokoscope {
namespace {

Json frame_or_null(std::optional<int> frame) { return frame ? Json(*frame) : Json(); }

std::string counts_of_line(const Line& line) {
  return fmt::format("{} and {}", counted(line.last_frame(), "move"),
                     counted(std::ssize(line.push_frames()), "push"));
}

void compare_lines(const Line& line, const Line& other, const std::string& name, Json& json,
                   std::string& text) {
  const std::optional<int> frame = replay::first_difference(line, other);
  json["diverges_at"] = frame_or_null(frame);
  json["against"] = {{"status", other.illegal()       ? "illegal"
                                : other.ends_solved() ? "solved"
                                                      : "unsolved"},
                     {"moves", other.last_frame()},
                     {"pushes", other.push_frames().size()}};
  text += fmt::format("\nThis replay has {}; {} has {}.\n", counts_of_line(line), printable(name),
                      counts_of_line(other));
  if (!frame) {
    text += "They agree in every frame.\n";
  } else if (*frame > std::min(line.last_frame(), other.last_frame())) {
    text += fmt::format("They agree until the shorter one ends, before frame {}.\n", *frame);
  } else {
    const Grid one = line.grid_at(*frame);
    const Grid two = other.grid_at(*frame);
    text += fmt::format("They first differ at frame {}:\n{}", *frame,
                        boards_side_by_side({{"this", one}, {"other", two}},
                                            changed_cells(one, two), Pen::for_output()));
  }
}

}  // namespace

ReplayStudy::ReplayStudy(Arguments& arguments) {
  arguments.flag("--analyze", analyzes_, "Find the move after which the level cannot be won");
  declare_budget(arguments, budget_,
                 {"Seconds for the whole analysis", "Positions to search for each frame",
                  "Memory for the analysis"});
  arguments.text(
      {"--against", "FILE", "Compare with this replay, and show the first frame that differs"},
      against_);
  arguments.number({"--against-list", "N", "Which move list of that replay; the first by default"},
                   against_list_, 1);
}

Result<> ReplayStudy::run(const ChosenReplay& chosen, const Moves& legal,
                          const LoadOptions& options, OnBlocked on_blocked, Json& json,
                          std::string& text) const {
  if (!is_asked_for()) return {};
  if (analyzes_ && !chosen.is_understood()) {
    return Error{"--analyze can prove nothing of a level that was not wholly understood"};
  }
  const Line line(std::make_shared<Board>(chosen.board), chosen.start, legal);
  if (!against_.empty()) {
    const Result<Line> other = load_other(chosen, options, on_blocked);
    if (!other) return in_file(other.error(), against_);
    compare_lines(line, *other, against_, json, text);
  }
  if (analyzes_) analyze(line, json, text);
  return {};
}

/// A file of moves is played on the chosen level, and of a pack the level with that board or
/// number.
Result<Line> ReplayStudy::load_other(const ChosenReplay& chosen, const LoadOptions& options,
                                     OnBlocked on_blocked) const {
  const Result<LevelFile> file = load_file(against_, options);
  if (!file) return file.error();
  const std::vector<Level>& levels = file->pack->levels;
  Level level{.grid = chosen.replay.level.grid, .lists = {file->pack->moves}};
  if (!file->is_moves_only()) {
    const auto same = std::ranges::find(levels, level.grid, &Level::grid);
    int number = levels.size() > 1 ? chosen.replay.level_number : 1;
    if (same != levels.end()) number = static_cast<int>(same - levels.begin()) + 1;
    Result<Replay> replay = replay_of(*file, {.level = number}, options);
    if (!replay) return replay.error();
    level = std::move(replay->level);
  }
  if (against_list_ > std::ssize(level.lists)) {
    return Error{fmt::format("there is no list {}: the level has {}", against_list_,
                             counted(std::ssize(level.lists), "list"))};
  }
  Result<ParsedMoves> parsed = parse_moves(level.lists[against_list_ - 1]);
  if (!parsed) return parsed.error();
  const auto board = std::make_shared<Board>(level.grid);
  const std::optional<Position> start = board->position_of(level.grid);
  if (!start) {
    return Error{"the level cannot be played: it has " +
                 counted(level.grid.count(kPlayer), "player")};
  }
  if (on_blocked == OnBlocked::Skip)
    parsed = parse_moves(play(*board, *start, parsed->moves, on_blocked).lurd);
  return Line(board, *start, parsed->moves);
}

void ReplayStudy::analyze(const Line& line, Json& json, std::string& text) const {
  const InterruptWatch watch;
  const replay::LosingMove result =
      replay::find_losing_move(line, limits_of(budget_, watch.token()));
  std::string winning_line;
  if (result.last_winnable) {
    winning_line = lurd_of(line.grid_at(*result.last_winnable), result.winning_line);
  }
  json["last_winnable"] = frame_or_null(result.last_winnable);
  json["first_lost"] = frame_or_null(result.first_lost);
  json["analysis"] = {{"message", describe(result, line)},
                      {"cells", json_of(result.cells)},
                      {"winning_line", result.last_winnable ? Json(winning_line) : Json()},
                      {"nodes", result.nodes}};
  text += '\n' + describe(result, line) + '\n';
  if (result.first_lost) {
    std::vector<CaptionedGrid> boards;
    for (const std::optional<int> frame : {result.last_winnable, result.first_lost}) {
      if (frame) boards.push_back({fmt::format("frame {}", *frame), line.grid_at(*frame)});
    }
    text += boards_side_by_side(std::move(boards), result.cells, Pen::for_output());
  }
  if (!winning_line.empty()) {
    text += fmt::format("From frame {}, this wins: {}\n", *result.last_winnable, winning_line);
  }
  if (result.shortage != Shortage::None) {
    text +=
        fmt::format("A higher {} may decide more of the frames.\n", flag_of_limit(result.shortage));
  }
}

}  // namespace sokoscope

#include "tools/cli/replay_choice.h"

#include <fmt/core.h>

#include "core/format/moves/moves.h"
#include "core/text/display.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/project/project_settings.h"
#include "tools/app/text/files.h"
#include "tools/cli/advice.h"
#include "tools/cli/console.h"
#include "tools/cli/inputs.h"

namespace sokoscope {

ReplayChoice::ReplayChoice(Arguments& arguments) {
  arguments.positional("FILE", file_,
                       "A replay (.way), a file of moves or a pack; - is standard input",
                       Arguments::Need::Optional);
  arguments.text({"--pack", "FILE", "Play on a level of this pack"}, pack_);
  arguments.number({"--level", "N", "Which level of the pack"}, level_, 1);
  arguments.number(
      {"--list", "N", "Which of the level's solutions or saved games; the first by default"}, list_,
      1);
  arguments.option({"--moves", "LURD", "Play these moves, not stored ones"},
                   [this](const std::string& moves) {
                     moves_ = moves;
                     return Result<>();
                   });
  declare_reading(arguments, options);
  declare_reader(arguments, options);
}

Result<Replay> ReplayChoice::load_level() const {
  if (file_.empty() && pack_.empty()) return Error{"name a FILE to replay, or a level with --pack"};
  const Result<LevelFile> file = load_file(file_.empty() ? pack_ : file_, options);
  if (!file) return file.error();
  if (file->has_inferred_legend) tell_inferred_legend(file->pack->legend);
  Result<Replay> replay = replay_of(*file, {file_.empty() ? "" : pack_, level_}, options);
  if (!replay || moves_ || !replay->level.lists.empty() || file->pack->levels.size() != 1) {
    return replay;
  }
  for (const std::filesystem::path& path : move_files_beside(file->path)) {
    const Result<LevelFile> beside = load_file(path, options);
    if (!beside || !beside->is_moves_only()) continue;
    if (const Result<ParsedMoves> parsed = parse_moves(beside->pack->moves);
        !parsed && !is_for_game) {
      return in_file(parsed.error(), path);
    }
    replay->level.lists.push_back(beside->pack->moves);
  }
  return replay;
}

Error ReplayChoice::in_list(Error error) const {
  return in_file(std::move(error), moves_ ? "--moves" : file_.empty() ? pack_ : file_);
}

Result<MoveList> ReplayChoice::list_of(const Replay& replay) const {
  const std::string& source = file_.empty() ? pack_ : file_;
  const std::vector<MoveList>& lists = replay.level.lists;
  if (!moves_ && lists.empty()) {
    return in_file(
        {fmt::format("level {} has no stored moves; give some with --moves", replay.level_number)},
        source);
  }
  if (!moves_ && list_.value_or(1) > std::ssize(lists)) {
    return in_file({fmt::format("there is no list {}: the level has {}", *list_,
                                counted(std::ssize(lists), "list"))},
                   source);
  }
  const Result<ProjectSettings> settings = SettingsFinder().settings_for(source);
  const MoveSpelling& spelling =
      options.directions.empty() && settings ? settings->directions : options.directions;
  return moves_ ? in_lurd({"", *moves_, {1, 1}}, spelling) : lists[list_.value_or(1) - 1];
}

Result<ChosenReplay> ReplayChoice::load() const {
  Result<Replay> replay = load_level();
  if (!replay) return replay.error();
  const Level& level = replay->level;
  const Board board(level.grid);
  std::optional<Position> start = board.position_of(level.grid);
  if (!start) {
    return in_file({fmt::format("level {} cannot be played: it has {}", replay->level_number,
                                counted(level.grid.count(kPlayer), "player")),
                    level.source.corner},
                   replay->level_file);
  }
  if (!level.source.strays.empty()) {
    const Stray& stray = level.source.strays[0];
    warn(in_file({fmt::format("\"{}\" is not a known symbol, and plays as floor", stray.symbol),
                  level.source.place_of(stray.cell)},
                 replay->level_file));
  }
  warn_of_doubts(level, replay->level_file);
  const Result<MoveList> list = list_of(*replay);
  if (!list) return list.error();
  Result<ParsedMoves> parsed = parse_moves(*list);
  if (!parsed) return in_list(parsed.error());
  return ChosenReplay{std::move(*replay), board, std::move(*start), std::move(parsed->moves)};
}

}  // namespace sokoscope

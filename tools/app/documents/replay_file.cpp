#include "tools/app/documents/replay_file.h"

#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/file_set.h"
#include "tools/app/text/files.h"

namespace sokoscope {
namespace {

Result<Replay> level_of_file(const LevelFile& file, int number) {
  const std::vector<Level>& levels = file.pack->levels;
  if (levels.empty()) return in_file(file.pack->why_empty, file.path);
  if (number < 1 || number > std::ssize(levels)) {
    return in_file({fmt::format("there is no level {}: the file has {}", number,
                                counted(std::ssize(levels), "level"))},
                   file.path);
  }
  const Level& level = levels[number - 1];
  if (!level.source.over_limit.empty()) {
    return Error{level.source.over_limit, level.source.corner, file.path.string(),
                 ErrorKind::OverLimit};
  }
  return Replay{level, file.path, number, static_cast<int>(levels.size()), file.pack};
}

Result<LevelFile> level_file_beside(const LevelFile& moves, const LoadOptions& options) {
  for (const std::filesystem::path& path : level_files_beside(moves.path)) {
    Result<LevelFile> file = load_file(path, options);
    if (!file || !file->pack->levels.empty()) return file;
  }
  return in_file({"the file holds only moves, and its folder has no level file of the same name; "
                  "name the level with --pack and --level"},
                 moves.path);
}

/// Level `number` of `pack`, or else the first that was played, with the tester's lists.
Result<Replay> attempts_on(const LevelFile& pack, std::optional<int> number,
                           const LevelFile& tester_file) {
  const FileSet both({pack, tester_file});
  const int last = static_cast<int>(both.files().size()) - 1;
  const int index = number ? *number - 1 : both.owner_of(last).value_or(LevelId()).index;
  Result<Replay> replay = level_of_file(pack, index + 1);
  if (!replay) return replay;
  replay->level.lists.clear();
  for (const StoredList& stored : both.lists_of({0, index})) {
    if (stored.file == last) replay->level.lists.push_back(*stored.list);
  }
  return replay;
}

}  // namespace

Result<Replay> replay_of(const LevelFile& file, const BoardChoice& choice,
                         const LoadOptions& options) {
  const bool is_moves_only = file.is_moves_only();
  if (!is_moves_only && (choice.pack.empty() || file.pack->levels.empty())) {
    return level_of_file(file, choice.level.value_or(1));
  }
  const Result<LevelFile> pack =
      choice.pack.empty() ? level_file_beside(file, options) : load_file(choice.pack, options);
  if (!pack) return pack.error();
  std::optional<int> number = choice.level;
  if (file.is_from_tester() && !file.is_replay()) return attempts_on(*pack, number, file);
  if (!number && file.is_replay()) {
    const FileSet both({*pack, file});
    const std::optional<LevelId> owner = both.owner_of(static_cast<int>(both.files().size()) - 1);
    if (owner) number = owner->index + 1;
  }
  if (!number && pack->pack->levels.size() > 1) {
    return in_file({fmt::format("the pack has {}; say which one the moves are for with --level",
                                counted(std::ssize(pack->pack->levels), "level"))},
                   pack->path);
  }
  Result<Replay> replay = level_of_file(*pack, number.value_or(1));
  if (replay) {
    replay->level.lists =
        is_moves_only ? std::vector{file.pack->moves} : file.pack->levels[0].lists;
  }
  return replay;
}

}  // namespace sokoscope

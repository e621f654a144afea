#include "tools/app/check/solution_folder.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/moves.h"
#include "core/text/display.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/text/files.h"

namespace sokoscope {
namespace {

std::optional<LevelFile> replay_at(const std::filesystem::path& path) {
  Result<LevelFile> file = load_file(path, {.use_settings = false});
  if (!file || file->pack->format != PackFormat::Way || !file->is_replay()) return std::nullopt;
  return std::move(*file);
}

/// A replay with more to it than `save` writes holds somebody's own work.
bool is_only_a_solution(const Level& replay) {
  return replay.lists.size() == 1 && replay.lists[0].title == "Solution";
}

}  // namespace

Result<SolutionFolder> SolutionFolder::open(const std::filesystem::path& path, FileSet& files) {
  if (const Result<> made = make_folder(path); !made) return made.error();
  SolutionFolder folder;
  folder.path_ = path;
  std::vector<Error> errors;
  std::vector<LevelFile> replays;
  for (const std::filesystem::path& each : files_below(path, {}, errors)) {
    if (extension_of(each) != ".way") continue;
    if (std::optional<LevelFile> replay = replay_at(each)) replays.push_back(std::move(*replay));
  }
  if (!errors.empty()) return errors[0];

  FileSet trial = files;
  trial.put(replays);
  std::erase_if(replays, [&](const LevelFile& replay) {
    const Level& own = replay.pack->levels[0];
    const std::optional<LevelId> owner = trial.owner_of(trial.find(replay.path).value());
    const bool has_level = owner && trial.level(*owner).grid == own.grid;
    if (owner && !has_level && is_only_a_solution(own))
      folder.out_of_date_.emplace(*owner, replay.path);
    return !has_level || files.find(replay.path) || lint_level(own).solutions_verified == 0;
  });
  files.put(std::move(replays));
  return folder;
}

Result<> SolutionFolder::save(const FileSet& files, const LevelResult& result) {
  const std::filesystem::path& source = files.files()[result.level.file].path;
  const std::string pack_name = source == "-" ? "" : valid_utf8(source.filename().string());
  const std::string stem = source == "-" ? "level" : stem_path(source).filename().string();
  const int number = result.level.index + 1;
  Level level = files.level(result.level);
  level.lists = {{"Solution", result.solution}};
  if (const auto old = out_of_date_.find(result.level); old != out_of_date_.end()) {
    return write_text(old->second, write_way(level, pack_name, number));
  }
  for (int attempt = 1;; ++attempt) {
    const std::filesystem::path path =
        path_ /
        fmt::format("{}-{}{}.way", stem, number, attempt == 1 ? "" : fmt::format(".{}", attempt));
    std::error_code error;
    if (!std::filesystem::exists(path, error)) {
      return write_text(path, write_way(level, pack_name, number));
    }
    const std::optional<LevelFile> old = replay_at(path);
    if (!old || old->pack->levels[0].grid != level.grid) continue;
    std::vector<Level> levels = old->pack->levels;
    const bool has_it = std::ranges::any_of(levels[0].lists, [&](const MoveList& list) {
      const Result<ParsedMoves> parsed = parse_moves(list);
      return parsed && lurd_of(level.grid, parsed->moves) == result.solution;
    });
    if (has_it) return {};
    levels[0].lists.push_back(level.lists[0]);
    const Result<SavedFile> saved = save_file(*old, levels);
    return saved ? Result<>() : saved.error();
  }
}

}  // namespace sokoscope

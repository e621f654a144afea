#include "tools/app/check/solution_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/external/level_text.h"
#include "core/format/moves/moves.h"
#include "core/format/text/game_lines.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/open.h"
#include "tools/app/documents/replay_file.h"
#include "tools/app/documents/save.h"
#include "tools/app/project/walk.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

constexpr std::array<std::string_view, 5> kProofKeys{"Title", "Pack", kPackPathKey, "Level",
                                                     "Allow"};

std::optional<LevelFile> replay_at(const std::filesystem::path& path) {
  Result<LevelFile> file = load_file(path, {.use_settings = false});
  if (!file || &format_of(*file->pack) != &kWayFormat || !file->is_replay()) return std::nullopt;
  return std::move(*file);
}

bool has_same_board(const Level& a, const Level& b) {
  return a.grid == b.grid && has_same_strays(a, b);
}

bool has_key(std::string_view line, std::string_view key) {
  return holds(line, ':') && equals_any_case(line.substr(0, line.find(':')), key);
}

/// A writer may put a note behind a `;`, or not.
std::string_view without_comment_sign(std::string_view line) {
  return trimmed(line.substr(line.starts_with(';') ? 1 : 0));
}

std::string stem_of_proofs(const std::filesystem::path& pack) {
  return pack == "-" ? "level" : stem_path(pack).filename().string();
}

/// Whether the replay is named and worded as `save` writes one for `level` of `pack`. Anything more
/// is somebody's own work. Proofs of release 0.1 repeat their level's notes.
bool is_bare_proof(const LevelFile& replay, const Level& level, const std::filesystem::path& pack,
                   bool is_for_game) {
  const Level& own = replay.pack->levels[0];
  if (!replay.path.filename().string().starts_with(stem_of_proofs(pack) + '-') ||
      own.lists.size() != 1) {
    return false;
  }
  std::string ours = write_way({own.grid,
                                own.title,
                                own.author,
                                level.notes,
                                {{"Solution", own.lists[0].text}},
                                {.strays = own.source.strays}});
  if (is_for_game) {
    ours += external::respelled_way(ours, external::text_of(own, *replay.pack)).value_or("");
  }
  std::vector<std::string_view> our_lines = split(ours, '\n');
  std::ranges::transform(our_lines, our_lines.begin(), without_comment_sign);
  std::ranges::sort(our_lines);
  return std::ranges::all_of(split(replay.pack->text, '\n'), [&](std::string_view line) {
    line = without_comment_sign(line);
    const auto has = [&](std::string_view key) { return has_key(line, key); };
    return std::ranges::any_of(kProofKeys, has) || (is_for_game && has(kLegendKey)) ||
           std::ranges::binary_search(our_lines, line);
  });
}

/// Of the level's notes it has only those that lint heeds, so that any others are a person's.
std::string usual_proof(const FileSet& files, const LevelResult& result,
                        const std::filesystem::path& path) {
  const Level& level = files.level(result.level);
  const std::filesystem::path& pack = files.files()[result.level.file].path;
  Level proof{level.grid, level.title, level.author, {}, {{"Solution", result.solution}}};
  proof.source.strays = level.source.strays;
  for (const std::string_view line : split(level.notes, '\n')) {
    if (has_key(line, "Allow")) append_line(proof.notes, line);
  }
  if (pack == "-") return write_way(proof, {}, result.level.index + 1);
  const std::string way_there =
      identity_of(pack).lexically_proximate(identity_of(path.parent_path())).generic_string();
  if (printable(way_there) == way_there)
    append_line(proof.notes, fmt::format("{}: {}", kPackPathKey, way_there));
  return write_way(proof, valid_utf8(pack.filename().string()), result.level.index + 1);
}

/// A game's proof has the board as that game is given it.
std::string text_of_proof(const FileSet& files, const LevelResult& result,
                          const std::filesystem::path& path, bool is_for_game) {
  std::string usual = usual_proof(files, result, path);
  if (!is_for_game) return usual;
  const external::LevelText text =
      external::text_of(files.level(result.level), *files.files()[result.level.file].pack);
  return external::respelled_way(usual, text).value_or(std::move(usual));
}

/// Unless the replay has it already.
Result<> add_solution(const LevelFile& replay, const std::string& solution) {
  std::vector<Level> levels = replay.pack->levels;
  const bool has_it = std::ranges::any_of(levels[0].lists, [&](const MoveList& list) {
    const Result<ParsedMoves> parsed = parse_moves(list);
    return replaced(list.text, "\n", "") == solution ||
           (parsed && lurd_of(levels[0].grid, parsed->moves) == solution);
  });
  if (has_it) return {};
  levels[0].lists.push_back({"Solution", solution});
  const Result<SavedFile> saved = save_file(replay, levels, IfChanged::Refuse);
  return saved ? Result<>() : saved.error();
}

}  // namespace

Result<SolutionFolder> SolutionFolder::open(const std::filesystem::path& path, FileSet& files,
                                            bool is_for_game) {
  if (const Result<> made = make_folder(path); !made) return made.error();
  SolutionFolder folder;
  folder.path_ = path;
  folder.is_for_game_ = is_for_game;
  const FolderWalk walk = walk_folder(path);
  if (!walk.errors.empty()) return walk.errors[0];
  std::vector<LevelFile> replays;
  for (const std::filesystem::path& each : walk.files) {
    if (extension_of(each) != ".way" || each.filename().string().starts_with("._")) continue;
    if (std::optional<LevelFile> replay = replay_at(each)) replays.push_back(std::move(*replay));
  }

  FileSet trial = files;
  trial.put(replays);
  std::erase_if(replays, [&](const LevelFile& replay) {
    const Level& own = replay.pack->levels[0];
    const std::optional<LevelId> owner = trial.owner_of(trial.find(replay.path).value());
    if (!owner) return true;
    const Level& level = trial.level(*owner);
    const bool is_same =
        has_same_board(level, own) ||
        (is_for_game && external::text_of(level, *trial.files()[owner->file].pack).rows ==
                            external::text_of(own, *replay.pack).rows);
    // A game may have changed where its level has not.
    if ((!is_same || is_for_game) &&
        is_bare_proof(replay, level, trial.files()[owner->file].path, is_for_game)) {
      folder.out_of_date_.emplace(*owner, replay);
    }
    return !is_same || files.find(replay.path) ||
           (!is_for_game && lint_level(own).solutions_verified == 0);
  });
  files.put(std::move(replays));
  return folder;
}

Result<> SolutionFolder::save(const FileSet& files, const LevelResult& result) {
  if (const auto old = out_of_date_.find(result.level); old != out_of_date_.end()) {
    Result<> replaced =
        replace_file(old->second, text_of_proof(files, result, old->second.path, is_for_game_));
    if (replaced || replaced.error().kind != ErrorKind::ChangedOnDisk) return replaced;
  }
  const std::string stem = stem_of_proofs(files.files()[result.level.file].path);
  for (int attempt = 1;; ++attempt) {
    const std::filesystem::path path =
        path_ / fmt::format("{}-{}{}.way", stem, result.level.index + 1,
                            attempt == 1 ? "" : fmt::format(".{}", attempt));
    if (!path_exists(path)) {
      Result<> written = write_new_file(path, text_of_proof(files, result, path, is_for_game_));
      if (written || written.error().kind != ErrorKind::WouldLoseData) return written;
    }
    const std::optional<LevelFile> old = replay_at(path);
    if (old && has_same_board(old->pack->levels[0], files.level(result.level))) {
      return add_solution(*old, result.solution);
    }
  }
}

}  // namespace sokoscope

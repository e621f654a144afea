#include "tools/app/documents/file_set.h"

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "core/format/moves/moves.h"
#include "core/model/rules.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/replay_file.h"
#include "tools/app/documents/tester_files.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

/// Finds the level that a replay belongs to.
class OwnerFinder {
 public:
  explicit OwnerFinder(const std::vector<LevelFile>& files) : files_(files) {
    for (int file = 0; file < std::ssize(files); ++file) {
      const std::vector<Level>& levels = files[file].pack->levels;
      if (files[file].is_replay() || files[file].is_from_tester() || levels.empty()) continue;
      by_name_.emplace(files[file].path.filename().string(), file);
      const std::filesystem::path identity = identity_of(files[file].path);
      by_identity_.emplace(identity, file);
      by_stem_.emplace(stem_path(identity), file);
      for (int index = 0; index < std::ssize(levels); ++index) {
        by_board_[levels[index].grid.hash()].push_back({file, index});
      }
    }
  }

  std::optional<LevelId> owner_of(const LevelFile& replay) const {
    if (replay.is_moves_only()) return owner_of_moves(replay);
    const Level& own = replay.pack->levels[0];
    const std::optional<int> pack = pack_named_by(replay);
    if (const std::optional<LevelId> same = with_same_board(replay, pack)) return same;
    if (!pack) return std::nullopt;
    const std::vector<Level>& levels = files_[*pack].pack->levels;
    const int index = stated_index(own);
    const bool is_numbered = index >= 0 && index < std::ssize(levels);
    if (!own.title.empty() && !(is_numbered && levels[index].title == own.title)) {
      const auto titled = std::ranges::find(levels, own.title, &Level::title);
      if (titled != levels.end()) return LevelId{*pack, static_cast<int>(titled - levels.begin())};
    }
    if (is_numbered) return LevelId{*pack, index};
    return std::nullopt;
  }

 private:
  const Level& level(LevelId id) const { return files_[id.file].pack->levels[id.index]; }

  static int stated_index(const Level& replay) {
    const std::string_view text = replay.note("Level").value_or("0");
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::max(number, 0) - 1;
  }

  std::ptrdiff_t shared_path_length(int file, const LevelFile& replay) const {
    const auto& path = files_[file].path.native();
    return std::ranges::mismatch(path, replay.path.native()).in1 - path.begin();
  }

  /// The pack at the path that the replay gives, while there is a file there. Else, of the packs
  /// with the name that it gives, the one whose path is most like the replay's.
  std::optional<int> pack_named_by(const LevelFile& replay) const {
    if (const auto way_there = replay.pack->levels[0].note(kPackPathKey)) {
      const std::filesystem::path path = identity_of(replay.path).parent_path() / *way_there;
      if (path_exists(path)) {
        const auto found = by_identity_.find(identity_of(path));
        return found == by_identity_.end() ? std::nullopt : std::optional(found->second);
      }
    }
    std::string_view name = replay.pack->levels[0].note("Pack").value_or("");
    name.remove_prefix(name.find_last_of("/\\") + 1);
    std::optional<int> nearest;
    std::ptrdiff_t most_shared = -1;
    const auto [first, last] = by_name_.equal_range(std::string(name));
    for (auto each = first; each != last; ++each) {
      const std::ptrdiff_t shared = shared_path_length(each->second, replay);
      if (shared > most_shared) nearest = each->second;
      most_shared = std::max(most_shared, shared);
    }
    return nearest;
  }

  /// Of several, the one that fits the replay's pack, title and number best, and then the one that
  /// is nearest to it.
  std::optional<LevelId> with_same_board(const LevelFile& replay, std::optional<int> pack) const {
    const Level& own = replay.pack->levels[0];
    const auto candidates = by_board_.find(own.grid.hash());
    if (candidates == by_board_.end() || own.grid.empty()) return std::nullopt;
    const int index = stated_index(own);
    std::optional<LevelId> best;
    std::pair<int, std::ptrdiff_t> best_fit{-1, 0};
    for (const LevelId id : candidates->second) {
      const std::pair fit(8 * (id.file == pack) + 4 * (level(id).grid.rules == own.grid.rules) +
                              2 * (level(id).title == own.title) + (id.index == index),
                          shared_path_length(id.file, replay));
      if (fit <= best_fit) continue;
      Grid played = own.grid;
      if (own.source.rules.empty()) played.rules = level(id).grid.rules;  // it names none
      if (level(id).grid != played || !has_same_strays(level(id), own)) continue;
      best = id;
      best_fit = fit;
    }
    return best;
  }

  /// In a pack of several levels, the first that the moves solve; else the first of all.
  std::optional<LevelId> owner_of_moves(const LevelFile& replay) const {
    const auto found = by_stem_.find(stem_path(identity_of(replay.path)));
    if (found == by_stem_.end()) return std::nullopt;
    const std::vector<Level>& levels = files_[found->second].pack->levels;
    if (levels.size() == 1) return LevelId{found->second, 0};
    const Result<ParsedMoves> parsed = parse_moves(replay.pack->moves);
    for (int index = 0; parsed && index < std::ssize(levels); ++index) {
      const Board board(levels[index].grid);
      const std::optional<Position> start = board.position_of(levels[index].grid);
      if (start && play(board, *start, parsed->moves).solved) return LevelId{found->second, index};
    }
    return LevelId{found->second, 0};
  }

  const std::vector<LevelFile>& files_;
  std::multimap<std::string, int> by_name_;
  std::map<std::filesystem::path, int> by_identity_;
  std::map<std::filesystem::path, int> by_stem_;
  std::unordered_map<std::size_t, std::vector<LevelId>> by_board_;
};

}  // namespace

FileSet::FileSet(std::vector<LevelFile> files) { put(std::move(files)); }

int FileSet::put(LevelFile file) {
  const int index = place(std::move(file));
  attach();
  return index;
}

void FileSet::put(std::vector<LevelFile> files) {
  for (LevelFile& file : files) place(std::move(file));
  attach();
}

void FileSet::remove(int file) {
  files_.erase(files_.begin() + file);
  std::erase_if(by_path_, [&](const auto& entry) { return entry.second == file; });
  for (auto& [path, index] : by_path_) index -= index > file;
  attach();
}

std::optional<int> FileSet::find(const std::filesystem::path& path) const {
  const auto found = by_path_.find(identity_of(path));
  if (found == by_path_.end()) return std::nullopt;
  return found->second;
}

std::vector<StoredList> FileSet::lists_of(LevelId id) const {
  std::vector<StoredList> lists;
  for (const MoveList& list : level(id).lists) lists.push_back({id.file, &list});
  for (const LevelId replay : replays_of(id)) {
    if (files_[replay.file].is_moves_only()) {
      lists.push_back({replay.file, &files_[replay.file].pack->moves});
      continue;
    }
    for (const MoveList& list : level(replay).lists) lists.push_back({replay.file, &list});
  }
  return lists;
}

std::vector<LevelId> FileSet::replays_of(LevelId id) const {
  std::vector<LevelId> replays;
  const auto [first, last] = replays_.equal_range(id);
  for (auto each = first; each != last; ++each) replays.push_back(each->second);
  return replays;
}

int FileSet::place(LevelFile file) {
  const auto [entry, is_new] =
      by_path_.try_emplace(identity_of(file.path), static_cast<int>(files_.size()));
  if (is_new) files_.emplace_back();
  files_[entry->second] = std::move(file);
  return entry->second;
}

void FileSet::attach() {
  owners_.assign(files_.size(), std::nullopt);
  replays_.clear();
  levels_.clear();
  outdated_.clear();
  std::optional<OwnerFinder> finder;
  std::optional<TestedLevelFinder> tested;
  for (int file = 0; file < std::ssize(files_); ++file) {
    if (files_[file].is_from_tester()) {
      if (!tested) tested.emplace(files_);
      attach_tester_file(file, *tested);
      continue;
    }
    if (files_[file].is_replay()) {
      if (!finder) finder.emplace(files_);
      owners_[file] = finder->owner_of(files_[file]);
    }
    if (owners_[file]) {
      replays_.emplace(*owners_[file], LevelId{file, 0});
      continue;
    }
    for (int index = 0; index < std::ssize(files_[file].pack->levels); ++index) {
      levels_.push_back({file, index});
    }
  }
}

void FileSet::attach_tester_file(int file, TestedLevelFinder& finder) {
  const bool has_pack = finder.pack_of(files_[file]).has_value();
  for (int index = 0; index < std::ssize(files_[file].pack->levels); ++index) {
    const LevelId record{file, index};
    if (const std::optional<LevelId> owner = finder.level_for(level(record))) {
      replays_.emplace(*owner, record);
      if (!owners_[file]) owners_[file] = owner;
    } else if (has_pack) {
      outdated_.push_back(record);
    } else {
      levels_.push_back(record);
      finder.add(record);
    }
  }
}

}  // namespace sokoscope

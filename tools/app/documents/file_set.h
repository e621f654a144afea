#pragma once

#include <compare>
#include <map>
#include <optional>
#include <vector>

#include "tools/app/documents/level_file.h"

namespace sokoscope {

class TestedLevelFinder;

/// The note of a replay that gives the path of its pack, from the replay's folder.
inline constexpr std::string_view kPackPathKey = "Pack path";

/// A level of a FileSet, by two indices from 0. Users know it as level `index + 1` of its file.
struct LevelId {
  int file = 0;
  int index = 0;

  bool operator==(const LevelId&) const = default;
  bool operator<(const LevelId& other) const {
    return file != other.file ? file < other.file : index < other.index;
  }
};

/// A list with the file that holds it. It is good for as long as that file's pack lives.
struct StoredList {
  int file = 0;
  const MoveList* list = nullptr;
};

/// The files of a run, with each replay attached to the level that it belongs to. A copy shares the
/// packs, so background work can take one.
class FileSet {
 public:
  FileSet() = default;
  explicit FileSet(std::vector<LevelFile> files);

  /// Replaces the file that has the same path, else adds it at the end. Returns its index.
  int put(LevelFile file);
  void put(std::vector<LevelFile> files);
  void remove(int file);

  const std::vector<LevelFile>& files() const { return files_; }
  std::optional<int> find(const std::filesystem::path& path) const;

  /// In order. An attached replay is not among them; a `.way` that belongs to no level is.
  const std::vector<LevelId>& levels() const { return levels_; }
  const Level& level(LevelId id) const { return files_[id.file].pack->levels[id.index]; }

  /// The level's own lists, then those of its replays.
  std::vector<StoredList> lists_of(LevelId id) const;

  /// Where those replays stand: each is a file with a level's index in it, which is 0 but in a
  /// tester's file.
  std::vector<LevelId> replays_of(LevelId id) const;

  /// The levels of testers' files whose boards are no longer in their pack. They belong to no level
  /// and count as none.
  const std::vector<LevelId>& outdated() const { return outdated_; }

  /// The level that a replay is attached to; for a tester's file, the first such.
  std::optional<LevelId> owner_of(int file) const { return owners_[file]; }

 private:
  int place(LevelFile file);
  void attach();
  void attach_tester_file(int file, TestedLevelFinder& finder);

  std::vector<LevelFile> files_;
  std::map<std::filesystem::path, int> by_path_;
  std::vector<std::optional<LevelId>> owners_;
  std::multimap<LevelId, LevelId> replays_;
  std::vector<LevelId> outdated_;
  std::vector<LevelId> levels_;
};

}  // namespace sokoscope

#pragma once

#include <map>
#include <unordered_map>

#include "tools/app/documents/file_set.h"

namespace sokoscope {

/// Finds the levels that those of testers' files are records of. Only the same board will do:
/// attempts at a board that was edited since say nothing about the new one, and break nothing.
class TestedLevelFinder {
 public:
  /// `files` must outlive this.
  explicit TestedLevelFinder(const std::vector<LevelFile>& files);

  /// Of several levels with that board, the one whose pack, title and number fit best.
  std::optional<LevelId> level_for(const Level& record) const;

  /// The pack that the tester played, in whatever version, if it is among the files.
  std::optional<int> pack_of(const LevelFile& tester_file) const;

  /// Lets a tester's level stand in for that of a pack that is not there.
  void add(LevelId id);

 private:
  const Level& level(LevelId id) const { return files_[id.file].pack->levels[id.index]; }

  const std::vector<LevelFile>& files_;
  std::map<std::string, int, std::less<>> by_title_;
  std::unordered_map<std::size_t, std::vector<LevelId>> by_board_;
};

/// What the page for testers calls a pack: its title, else the stem of its file.
std::string page_title_of(const LevelFile& file);

}  // namespace sokoscope

#include "tools/app/documents/tester_files.h"

#include "core/format/playtest/playtest.h"
#include "tools/app/documents/file_names.h"

namespace sokoscope {

TestedLevelFinder::TestedLevelFinder(const std::vector<LevelFile>& files) : files_(files) {
  for (int file = 0; file < std::ssize(files); ++file) {
    if (files[file].is_replay() || files[file].is_from_tester()) continue;
    by_title_.emplace(page_title_of(files[file]), file);
    for (int index = 0; index < std::ssize(files[file].pack->levels); ++index) add({file, index});
  }
}

void TestedLevelFinder::add(LevelId id) {
  by_board_[playtest_key(level(id).grid).hash()].push_back(id);
}

std::optional<LevelId> TestedLevelFinder::level_for(const Level& record) const {
  const Grid key = playtest_key(record.grid);
  const auto candidates = by_board_.find(key.hash());
  if (candidates == by_board_.end() || key.empty()) return std::nullopt;
  std::optional<LevelId> best;
  int best_fit = -1;
  for (const LevelId id : candidates->second) {
    const int fit = 4 * (record.note(kCollectionKey) == page_title_of(files_[id.file])) +
                    2 * (level(id).title == record.title) +
                    (record.note("Level") == std::to_string(id.index + 1));
    if (fit <= best_fit || playtest_key(level(id).grid) != key) continue;
    best = id;
    best_fit = fit;
  }
  return best;
}

std::optional<int> TestedLevelFinder::pack_of(const LevelFile& tester_file) const {
  std::optional<int> titled;
  for (const Level& record : tester_file.pack->levels) {
    const std::optional<LevelId> same = level_for(record);
    if (same && !files_[same->file].is_from_tester()) return same->file;
    const auto found = by_title_.find(record.note(kCollectionKey).value_or(""));
    if (found != by_title_.end()) titled = found->second;
  }
  return titled;
}

std::string page_title_of(const LevelFile& file) {
  return file.pack->title.empty() ? stem_path(file.path.filename()).string() : file.pack->title;
}

}  // namespace sokoscope

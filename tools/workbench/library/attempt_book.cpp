#include "tools/workbench/library/attempt_book.h"

#include "core/format/playtest/playtest.h"
#include "tools/app/playtest/attempts.h"

namespace sokoscope {

AttemptBook::Index& AttemptBook::index() const {
  if (index_.revision == library_.revision()) return index_;
  index_ = {library_.revision()};
  for (const auto& entry : library_.documents()) {
    const Document& file = entry.second;
    for (int place = 0; file.is_tester_file() && place < file.level_count(); ++place) {
      Grid key = playtest_key(file.level(place).grid);
      std::vector<TesterLevel>& same_hash = index_.by_board[key.hash()];
      same_hash.push_back({&file, &file.level(place), std::move(key)});
    }
  }
  return index_;
}

std::vector<PlayRecord> AttemptBook::records_of(LevelRef level) const {
  const Level& played = library_.level(level);
  std::vector<PlayRecord> records;
  if (!shell_.game_command.empty()) return records;
  for (const Document* const replay : library_.replays_of(level)) {
    records.push_back(play_record_of(replay->file(), *replay->replay()));
  }
  if (const auto& by_board = index().by_board; !by_board.empty()) {
    const Grid key = playtest_key(played.grid);
    if (const auto found = by_board.find(key.hash()); found != by_board.end()) {
      for (const TesterLevel& each : found->second) {
        if (each.key == key) records.push_back(play_record_of(each.file->file(), *each.level));
      }
    }
  }
  return records;
}

std::vector<Attempt> AttemptBook::at(LevelRef level) const {
  const Level& played = library_.level(level);
  return attempts_of(played.grid, records_of(level), static_cast<int>(played.lists.size()));
}

bool AttemptBook::is_tested(LevelRef level) const {
  return count(level).plays > 0 &&
         std::ranges::any_of(records_of(level), &PlayRecord::is_from_page);
}

PlayCount AttemptBook::count(LevelRef level) const {
  const auto [entry, is_new] = index().counts.try_emplace(level);
  if (is_new) entry->second = count_plays(at(level));
  return entry->second;
}

int AttemptBook::count_outdated(LevelRef level) const {
  const Level& now = library_.level(level);
  if (index().by_board.empty()) return 0;
  const Grid key = playtest_key(now.grid);
  std::map<std::size_t, std::pair<const Grid*, std::vector<PlayRecord>>> earlier;  // by board
  for (const auto& same_hash : index().by_board) {
    for (const TesterLevel& each : same_hash.second) {
      const bool is_namesake =
          each.level->title == now.title &&
          (!now.title.empty() || each.level->note("Level") == std::to_string(level.index + 1));
      if (!is_namesake || each.key == key || each.file->tested_pack() != level.document) continue;
      earlier[same_hash.first].first = &each.level->grid;
      earlier[same_hash.first].second.push_back(play_record_of(each.file->file(), *each.level));
    }
  }
  int count = 0;
  for (const auto& board : earlier) {
    count += count_plays(attempts_of(*board.second.first, board.second.second)).plays;
  }
  return count;
}

}  // namespace sokoscope

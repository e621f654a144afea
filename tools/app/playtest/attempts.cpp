#include "tools/app/playtest/attempts.h"

#include <fmt/core.h>

#include "core/format/playtest/playtest.h"
#include "core/text/display.h"
#include "tools/app/documents/file_names.h"

namespace sokoscope {

PlayRecord play_record_of(const LevelFile& file, const Level& level) {
  const std::string_view tester = level.note(kTesterKey).value_or("");
  return {tester.empty() ? stem_path(file.path.filename()).string() : std::string(tester),
          level.lists, file.is_from_tester()};
}

std::vector<Attempt> attempts_of(const FileSet& files, LevelId id) {
  const Level& level = files.level(id);
  const LevelFile& home = files.files()[id.file];
  std::vector<PlayRecord> records;
  // Without its pack, a tester's level stands for itself.
  if (home.is_from_tester()) records.push_back(play_record_of(home, level));
  const int first_list = records.empty() ? static_cast<int>(level.lists.size()) : 0;
  for (const LevelId replay : files.replays_of(id)) {
    const LevelFile& file = files.files()[replay.file];
    if (file.is_moves_only()) {
      records.push_back({stem_path(file.path.filename()).string(), {&file.pack->moves, 1}});
    } else {
      records.push_back(play_record_of(file, files.level(replay)));
    }
  }
  return attempts_of(level.grid, records, first_list);
}

std::vector<Error> outdated_attempts(const FileSet& files) {
  std::vector<Error> notes;
  for (const LevelId id : files.outdated()) {
    const Level& level = files.level(id);
    const std::string_view number = level.note("Level").value_or("");
    std::string name = number.empty() ? "a level" : fmt::format("level {}", shortened(number, 20));
    if (!level.title.empty()) name = fmt::format("\"{}\"", shortened(level.title, 40));
    notes.push_back(
        {fmt::format("the board of {} was edited after these attempts, so they are left out", name),
         level.source.corner, files.files()[id.file].path.string()});
  }
  return notes;
}

}  // namespace sokoscope

#include "tools/app/documents/conversion.h"

#include <fmt/core.h>

#include "core/format/playtest/playtest.h"
#include "core/format/text/game_splice.h"
#include "core/text/strings.h"
#include "tools/app/documents/tester_files.h"

namespace sokoscope {
namespace {

Level with_replays(const FileSet& files, LevelId id) {
  Level level = files.level(id);
  level.lists.clear();
  for (const StoredList& stored : files.lists_of(id)) {
    if (stored.file == id.file || std::ranges::count(level.lists, *stored.list) == 0) {
      level.lists.push_back(*stored.list);
    }
  }
  return level;
}

Collection gathered(const FileSet& files, std::span<const LevelId> ids) {
  Collection all;
  const bool is_one_file = ids.front().file == ids.back().file;
  int last_file = -1;
  for (const LevelId id : ids) {
    const Pack& pack = *files.files()[id.file].pack;
    Level& level = all.levels.emplace_back(with_replays(files, id));
    if (!is_one_file) level.author = pack.author_of(level);
    if (id.file == last_file) continue;
    last_file = id.file;
    if (is_one_file) {
      all.title = pack.title;
      all.author = pack.author;
    } else if (!pack.title.empty()) {
      append_line(all.notes, "From: " + pack.title);
    }
    if (!pack.notes.empty()) append_line(all.notes, pack.notes);
  }
  return all;
}

}  // namespace

bool keeps_own_text(const LevelFile& file, const Format& format, const Legend& legend) {
  return is_written_in(*file.pack, format, legend) &&
         (!format.names_encoding || file.encoding.name == "UTF-8");
}

Result<Written> converted_text(const FileSet& files, std::span<const LevelId> ids,
                               const Format& format, const Legend& legend) {
  Collection all = gathered(files, ids);
  const LevelFile& first = files.files()[ids.front().file];
  const bool is_whole_file =
      ids.front().file == ids.back().file && ids.size() == first.pack->levels.size();
  if (is_whole_file && keeps_own_text(first, format, legend)) {
    std::map<int, Respelling> spelled_out;
    for (int index = 0; index < std::ssize(all.levels); ++index) {
      const Level& level = all.levels[index];
      if (level.source.has_run_lengths && !level.grid.empty()) spelled_out[index] = {true};
    }
    const std::optional<Pack> stated = with_game_stated(*first.pack, GameFrom::UserAndProject);
    return rewrite_pack(stated ? *stated : *first.pack, all.levels, spelled_out);
  }
  if (Level& level = all.levels[0];
      &format == &kWayFormat && !level.note("Pack") && first.path != "-") {
    append_line(level.notes, fmt::format("Pack: {}\nLevel: {}", first.path.filename().string(),
                                         ids[0].index + 1));
  }
  if (&format == &kPageFormat && first.path != "-") all.title = page_title_of(first);
  return write_levels(all, format, legend);
}

}  // namespace sokoscope

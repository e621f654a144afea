#include "tools/app/solve/store_solutions.h"

#include <fmt/core.h>

#include "tools/app/documents/save.h"

namespace sokoscope {
namespace {

Error cannot_hold_solutions(const LevelFile& file, std::string_view why) {
  return {.message = fmt::format("solutions cannot be stored in {}", why),
          .file = file.path.string(),
          .kind = ErrorKind::ExportOnly};
}

}  // namespace

Result<> check_holds_solutions(const LevelFile& file) {
  if (file.path == "-") return cannot_hold_solutions(file, "standard input");
  if (file.is_from_reader)
    return cannot_hold_solutions(file, "levels that a reader program printed");
  if (file.is_from_tester()) return cannot_hold_solutions(file, "a tester's file");
  const Format& format = format_of(*file.pack);
  bool holds_lists = format.holds.lists && format.rewrite != nullptr;
  if (holds_lists && format.is_export && !file.pack->levels.empty()) {
    // A new file of this format may hold lists, while a game's own code has no place for them.
    std::vector<Level> levels = file.pack->levels;
    levels.front().lists.push_back({"Solution", "r"});
    const Result<Written> trial = rewrite_pack(*file.pack, levels);
    holds_lists = trial && trial->losses.empty();
  }
  if (holds_lists) return {};
  return cannot_hold_solutions(file, fmt::format("this kind of file ({})", format.description));
}

StoredSolutions store_solutions(const FileSet& files, std::span<const LevelId> ids,
                                std::span<const BestResult> results) {
  StoredSolutions stored;
  for (std::size_t at = 0; at < ids.size();) {
    const int index = ids[at].file;
    const LevelFile& file = files.files()[index];
    std::vector<Level> levels = file.pack->levels;
    std::vector<LevelId> changed;
    for (; at < ids.size() && ids[at].file == index; ++at) {
      Level& level = levels[ids[at].index];
      level = with_best_solutions(std::move(level), results[at].best);
      if (level != files.level(ids[at])) changed.push_back(ids[at]);
    }
    if (changed.empty()) continue;
    if (const Result<SavedFile> saved = save_file(file, levels); !saved) {
      stored.unsaved.insert(stored.unsaved.end(), changed.begin(), changed.end());
      stored.errors.push_back(saved.error());
    } else {
      stored.changed.insert(stored.changed.end(), changed.begin(), changed.end());
    }
  }
  return stored;
}

}  // namespace sokoscope

#include "tools/app/check/fix_files.h"

#include <algorithm>

#include "core/format/array/arrays.h"
#include "tools/app/documents/save.h"

namespace sokoscope {

FixPlan plan_fixes(const FileSet& files, const RunOptions& options, bool normalises_symbols) {
  FixPlan plan;
  for (int index = 0; index < std::ssize(files.files()); ++index) {
    const LevelFile& file = files.files()[index];
    if (file.is_replay() || file.is_from_tester() || file.origin == Origin::BesideLevel) continue;
    const LintSettings settings = settings_in_run(file, options);
    // A game gives its own meaning to each symbol, and may know no others.
    const bool is_games_own =
        format_of(*file.pack).rewrite == rewrite_arrays || !file.pack->legend.empty();
    std::vector<Level> levels = file.pack->levels;
    std::map<int, Respelling> respellings;
    std::vector<LevelRepair> repairs;
    for (LevelId id{index, 0}; id.index < std::ssize(levels); ++id.index) {
      if (options.level && id.index + 1 != *options.level) continue;
      if (!levels[id.index].source.doubts.empty()) continue;
      std::vector<const MoveList*> lists;
      for (const StoredList& each : files.lists_of(id)) lists.push_back(each.list);
      FixedLevel fixed =
          fix_level(levels[id.index], lists, settings, normalises_symbols && !is_games_own);
      if (fixed.is_changed()) {
        levels[id.index].grid = std::move(fixed.grid);
        respellings[id.index] = fixed.respelling;
      }
      for (Repair& repair : fixed.repairs) repairs.push_back({std::move(repair), id});
    }
    if (!respellings.empty()) {
      Result<Written> written = rewrite_pack(*file.pack, levels, respellings);
      if (written && !written->losses.empty()) written = Error{written->losses[0]};
      Result<Pack> pack =
          written ? read_again(*file.pack, std::move(written->text)) : written.error();
      if (!pack) {
        plan.errors.push_back(in_file(pack.error(), file.path));
        continue;
      }
      LevelFile after = file;
      after.pack = std::make_shared<const Pack>(std::move(*pack));
      plan.changes.push_back({index, std::move(after)});
    }
    std::ranges::move(repairs, std::back_inserter(plan.repairs));
  }
  return plan;
}

void apply_fixes(FixPlan& plan, FileSet& files) {
  std::vector<LevelFile> fixed;
  std::erase_if(plan.changes, [&](const FixPlan::Change& change) {
    const LevelFile& file = files.files()[change.file];
    Result<SavedFile> saved = file.path == "-"
                                  ? in_file({"standard input cannot be fixed in place"}, file.path)
                                  : replace_text(file, {change.after.pack->text});
    if (saved) {
      fixed.push_back(std::move(saved->file));
      return false;
    }
    plan.errors.push_back(saved.error());
    std::erase_if(plan.repairs,
                  [&](const LevelRepair& repair) { return repair.level.file == change.file; });
    return true;
  });
  files.put(std::move(fixed));
}

}  // namespace sokoscope

#include "tools/workbench/model/hall_of_fame.h"

#include <algorithm>

#include "tools/workbench/model/workbench.h"

namespace sokoscope {

HallOfFame hall_of_fame(const Workbench& workbench) {
  const LevelFile* const file = current_file(workbench);
  if (file == nullptr) return {};
  HallOfFame hall{.levels = static_cast<int>(file->pack->levels.size())};
  for (int index = 0; index < hall.levels; ++index) {
    const std::span<const Record> records =
        workbench.records.of(board_key(file->pack->levels[index].grid));
    std::vector<Record> own;
    std::ranges::remove_copy_if(records, std::back_inserter(own), &Record::by_solver);
    hall.levels_solved += own.empty() ? 0 : 1;
    for (const Record& record : records) {
      const bool is_best = !record.by_solver && (record == *best_of(own, Measure::ByMoves) ||
                                                 record == *best_of(own, Measure::ByPushes));
      hall.entries.push_back({{workbench.current->file, index}, record, is_best});
    }
  }
  return hall;
}

}  // namespace sokoscope

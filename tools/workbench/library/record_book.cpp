#include "tools/workbench/library/record_book.h"

#include <algorithm>
#include <iterator>

namespace sokoscope {

HallOfFame RecordBook::hall_of_fame(DocumentId pack) const {
  HallOfFame hall{.levels = library_.document(pack).level_count()};
  for (LevelRef level{pack, 0}; level.index < hall.levels; ++level.index) {
    const std::span<const Record> records = of(library_.level(level).grid);
    std::vector<Record> own;
    std::ranges::remove_copy_if(records, std::back_inserter(own), &Record::by_solver);
    if (!own.empty() && !library_.level(level).is_in_doubt()) ++hall.levels_solved;
    const Record* const by_moves = best_of(own, Measure::ByMoves);
    const Record* const by_pushes = best_of(own, Measure::ByPushes);
    for (const Record& record : records) {
      const bool is_best = !record.by_solver && (record == *by_moves || record == *by_pushes);
      hall.entries.push_back({level, record, is_best});
    }
  }
  return hall;
}

bool RecordBook::is_finished(DocumentId pack) const {
  const std::vector<DraftLevel>& entries = library_.document(pack).draft().entries();
  return entries.size() > 1 && std::ranges::all_of(entries, [&](const DraftLevel& entry) {
           return !entry.level->is_in_doubt() &&
                  records_.progress(board_key(entry.level->grid)) == Progress::Solved;
         });
}

Result<SavedWin> RecordBook::add(const Level& level, std::optional<LevelRef> place, Win win) {
  analysis_.learn(level.grid, verdict_of(level.grid, win.moves));
  win.player = shell_.settings().player();
  if (place) {
    win.pack_name = library_.document(place->document).name();
    win.level_number = place->index + 1;
  }
  ++revision_;
  return records_.add(level, win);
}

void RecordBook::update() {
  for (std::string& text : records_.take_messages()) shell_.messages.error(std::move(text));
}

void RecordBook::show() {
  records_.refresh();
  ++revision_;
  shell_.show_left_panel(PanelId::Records);
}

ActionsOn<RecordBook> RecordBook::actions() {
  return {{ActionId::ShowRecords, "Hall of Fame", {}, &RecordBook::show}};
}

}  // namespace sokoscope

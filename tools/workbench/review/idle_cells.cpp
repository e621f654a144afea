#include "tools/workbench/review/idle_cells.h"

#include "core/lint/rules/rules.h"
#include "core/model/region.h"

namespace sokoscope {

IdleCells idle_cells_of(LevelRef level, const Library& library, const Analysis& analysis) {
  const BoardReview* const review = analysis.verdict(level).review.get();
  if (review == nullptr || (review->idle_floor.empty() && review->idle_boxes.empty())) return {};
  const Level& content = library.level(level);
  // The review may have been made of the same board within other margins.
  const Cell player = content.grid.find(kPlayer).at(0);
  const Cell shift{player.row - review->player.row, player.column - review->player.column};
  const auto placed = [&](const Rule& rule, std::vector<Cell> cells) {
    if (library.document(level.document).file().settings.severity_of(rule, content) ==
        Severity::Off)
      cells.clear();
    for (Cell& cell : cells) cell = shifted(cell, shift);
    return cells;
  };
  std::vector<const MoveList*> lists;
  for (const DocumentList& each : library.lists_of(level)) lists.push_back(each.list);
  return {unused_by_lists(placed(kIdleFloorRule, review->idle_floor), content, lists),
          placed(kIdleBoxRule, review->idle_boxes)};
}

}  // namespace sokoscope

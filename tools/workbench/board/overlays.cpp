#include "tools/workbench/board/overlays.h"

#include "core/analysis/reach.h"
#include "core/analysis/survey.h"
#include "core/replay/cell_history.h"

namespace sokoscope {

std::vector<CellSurvey> survey_cells(const Session& session, Overlays overlays) {
  const Grid& grid = session.shown().grid;
  std::vector<CellSurvey> cells(grid.cells().size());
  if (grid.empty()) return cells;
  if (overlays.has(Overlay::Visits)) {
    const std::vector<int> visits = replay::visit_counts(session.frames(), session.frame());
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i].visits = visits[i];
  }
  const Board board(grid);
  const std::optional<Position> position = board.position_of(grid);
  if (!position || !session.level().source.doubts.empty()) return cells;

  const auto at = [&](Square square) -> CellSurvey& {
    return cells[grid.index_of(board.cell_of(square))];
  };
  const std::vector<int> distances = push_distances(board, *position);
  // A box that reaches no goal may still be spare, or fill a hole.
  const bool needs_every_box = !board.uses(kSpareBoxes | kHoles);
  play_area(board, position->player).for_each([&](Square square) {
    at(square).push_distance = distances[square];
    at(square).is_dead = distances[square] < 0 && needs_every_box && !session.shown().goals.empty();
  });
  if (overlays.has(Overlay::Reach)) {
    player_reach(board, *position).for_each([&](Square square) { at(square).is_reached = true; });
  }
  if (overlays.has(Overlay::FrozenBoxes)) {
    frozen_boxes(board, *position).for_each([&](Square square) { at(square).is_frozen = true; });
  }
  if (overlays.has(Overlay::Corrals)) {
    for (const Corral& corral : corrals_of(board, *position)) {
      for (const Cell cell : corral.floor) cells[grid.index_of(cell)].is_fenced_off = true;
    }
  }
  return cells;
}

}  // namespace sokoscope

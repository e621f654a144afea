#include "core/replay/deadlock_watch.h"

#include "core/analysis/reach.h"
#include "core/model/line.h"
#include "core/model/mechanics/mechanic.h"

namespace sokoscope::replay {

bool DeadlockWatch::can_judge(const Grid& grid) {
  return grid.count(kPlayer) == 1 && grid.count(kUnknown) == 0 &&
         (grid.count(kBox) == grid.count(kGoal) || mechanics_of(grid) != kClassic);
}

std::optional<Deadlock> DeadlockWatch::find(const Frames& frames, int frame) {
  // A frame alone does not show that a box has gone into a hole.
  const auto* const line = dynamic_cast<const Line*>(&frames);
  if (line == nullptr || line->board().is_classic()) return find(frames.grid_at(frame));
  if (!finder_) finder_.emplace(line->board(), line->start());
  return finder_->find(line->position_at(frame));
}

std::optional<Deadlock> DeadlockWatch::find(const Grid& grid, DeadlockKind deepest) {
  if (!can_judge(grid)) return std::nullopt;
  // Under other rules the tables depend on where the pieces are.
  if (!finder_ || mechanics_of(grid) != kClassic || scenery_of(grid) != scenery_) {
    finder_.reset();
    board_.emplace(grid);
    const Position start = *board_->position_of(grid);
    area_ = play_area(*board_, start.player);
    scenery_ = scenery_of(grid);
    finder_.emplace(*board_, start);
  }
  // Only a trace can have a won frame whose push is not on record, and a win is no deadlock.
  Position position = *board_->position_of(grid);
  position.has_pushed = true;
  return finder_->find(position, deepest);
}

/// The grid without the pieces of the play area.
Grid DeadlockWatch::scenery_of(Grid grid) const {
  if (grid.height() != board_->height() || grid.width() != board_->width()) return grid;
  area_.for_each([&](Square square) { grid[board_->cell_of(square)] &= ~(kBox | kPlayer); });
  return grid;
}

}  // namespace sokoscope::replay

#include "tools/workbench/review/designer.h"

#include <algorithm>
#include <utility>

#include "core/format/moves/moves.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

constexpr int kSuggestions = 5;
constexpr GeneratorBudget kBudgetForSuggestion{.seconds = 1};

}  // namespace

const BoardReview* Designer::review() const {
  return is_editing() ? analysis_.verdict(*board_.level()).review.get() : nullptr;
}

void Designer::update() {
  const BoardReview* const reviewed = review();
  const std::tuple marked(reviewed, board_.session().revision(), library_.revision());
  if (std::exchange(marked_, marked) == marked) return;
  idle_ = {};
  if (!is_editing()) return;
  const Grid& grid = level().grid;
  idle_ = idle_cells_of(*board_.level(), library_, analysis_);
  const Cell size{grid.height(), grid.width()};
  if (place_ != board_.level() || size_ != size) locked_.clear();
  place_ = board_.level();
  size_ = size;
  if (grid != varied_ && std::ranges::count(suggestions_, grid, &Generated::grid) == 0)
    drop_suggestions();
}

void Designer::replace_level(Level changed) {
  library_.edit(board_.level()->document, ReplaceLevel{board_.level()->index, std::move(changed)});
  navigator_.follow_library();
}

/// The old lists are moves on another puzzle, so they make way for the solution.
void Designer::replace_puzzle(const Grid& grid, const Moves& solution) {
  Level changed = level();
  changed.grid = grid;
  if (!changed.lists.empty())
    shell_.messages.notify(
        "The new solution replaces the level's stored moves. Undo brings them back.");
  changed.lists = {{"Solution", lurd_of(grid, solution)}};
  replace_level(std::move(changed));
}

void Designer::wall_up_idle_floor() {
  update();  // an edit may have come since the last heartbeat
  if (idle_.floor.empty()) return;
  Level changed = level();
  const std::string count = counted(std::ssize(idle_.floor), "cell");
  for (const Cell cell : idle_.floor) changed.grid[cell] = kWall;
  replace_level(std::move(changed));
  shell_.messages.notify("Walled up " + count + ". The level needs as many pushes as before.");
}

void Designer::suggest() {
  if (level().is_in_doubt()) return shell_.messages.error(unknown_because(level()));
  navigator_.start_editor();
  update();
  drop_suggestions();
  varied_ = level().grid;
  const VariantRequest request{.count = kSuggestions, .locked = {locked_.begin(), locked_.end()}};
  suggesting_ =
      shell_.background.start([this, request, grid = varied_](const Background::Worker& worker) {
        worker.post(
            [this, found = generate_variants(grid, request, kBudgetForSuggestion, worker.stop)] {
              if (!found)
                return shell_.messages.error("Nothing to suggest: " + found.error().message + ".");
              suggestions_ = *found;
              ++suggestions_revision_;
            });
      });
}

void Designer::take_suggestion(int index) {
  if (!is_editing() || index >= std::ssize(suggestions_)) return;
  replace_puzzle(suggestions_[index].grid, suggestions_[index].solution);
}

void Designer::drop_suggestions() {
  suggesting_ = {};
  suggestions_.clear();
}

void Designer::toggle_locks() {
  std::optional<Region> region = navigator_.activity<EditActivity>()->selection();
  if (!region && shell_.view.hovered) region = Region{*shell_.view.hovered, 1, 1};
  if (!region)
    return shell_.messages.notify("Select the cells to lock, or point at one and press K.");
  std::vector<Cell> cells;
  for (int row = 0; row < region->height; ++row) {
    for (int column = 0; column < region->width; ++column) {
      const Cell cell = shifted(region->corner, {row, column});
      if (level().grid.contains(cell)) cells.push_back(cell);
    }
  }
  if (std::ranges::all_of(cells, [&](Cell cell) { return locked_.contains(cell); })) {
    for (const Cell cell : cells) locked_.erase(cell);
  } else {
    locked_.insert(cells.begin(), cells.end());
  }
}

void Designer::use_pulled_start() {
  const ReverseGame& game = *navigator_.reverse().game();
  const std::optional<Moves> solution = game.solution();
  if (!solution)
    return shell_.messages.error(
        "This position cannot be the start: the player jumped after the first pull, so it may have "
        "no solution.");
  replace_puzzle(game.grid(), *solution);
  navigator_.reverse().close();
}

ActionsOn<Designer> Designer::actions() {
  using Id = ActionId;
  using Self = Designer;
  const auto has_idle_floor = [](const Self& self) {
    return self.is_editing() && !self.idle_.floor.empty();
  };
  const auto has_level = [](const Self& self) { return self.board_.has_level(); };
  const auto has_pulled = [](const Self& self) {
    const ReverseGame* const game = std::as_const(self.navigator_).reverse().game();
    return self.is_editing() && game != nullptr && game->pulls() > 0;
  };
  return {
      {Id::WallUpIdleFloor,
       "Wall Up Unneeded Floor",
       {},
       &Self::wall_up_idle_floor,
       has_idle_floor},
      {Id::Suggest, "Suggest Variants", {"G"}, &Self::suggest, has_level, kInEdit},
      {Id::LockCells,
       "Lock or Unlock Cells",
       {"K"},
       &Self::toggle_locks,
       &Self::is_editing,
       kInEdit},
      {Id::UsePulledStart,
       "Use as the Start",
       {"Enter"},
       &Self::use_pulled_start,
       has_pulled,
       kInReverse},
  };
}

}  // namespace sokoscope

#include "core/analysis/deadlock.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/freeze.h"
#include "core/analysis/lone_box.h"

namespace sokoscope {

struct DeadlockFinder::Tables {
  Tables(const Board& of, const Position& start)
      : board(of),
        layout(of, start.player),
        sides(layout),
        lone_box(layout, sides),
        dead(of.square_count()) {
    const std::vector<int> distances = lone_box.distances(layout.inside(of.goals()), Motion::Push);
    for (const Square square : layout.floor()) {
      if (best_distance(distances, square) != kNoWay) continue;
      layout.set(square, kDead);
      dead.insert(square);
    }
  }

  std::vector<Cell> cells_of(std::span<const Square> squares) const {
    std::vector<Cell> cells;
    for (const Square square : squares) cells.push_back(board.cell_of(square));
    std::sort(cells.begin(), cells.end());
    return cells;
  }

  std::optional<Deadlock> on_dead_squares(const Position& position) const {
    std::vector<Cell> cells;
    position.boxes.for_each([&](Square box) {
      if (layout.has(box, kDead | kWall) && !board.is_goal(box))
        cells.push_back(board.cell_of(box));
    });
    if (cells.empty()) return std::nullopt;
    return Deadlock{DeadlockKind::DeadSquare,
                    cells,
                    {},
                    fmt::format("the {} at {} can never reach a goal",
                                cells.size() == 1 ? "box" : "boxes", to_string(cells))};
  }

  std::optional<Deadlock> frozen_off_goal(std::span<const Square> frozen) {
    const auto astray =
        std::ranges::find_if(frozen, [&](Square box) { return !layout.has(box, kGoal); });
    if (astray == frozen.end()) return std::nullopt;
    const Square box = *astray;
    const std::vector<Cell> cells = cells_of(freeze.around(layout, box));
    return Deadlock{DeadlockKind::Frozen,
                    cells,
                    {},
                    fmt::format("the boxes at {} block each other for good, and {} is not a goal",
                                to_string(cells), to_string(board.cell_of(box)))};
  }

  const Board& board;
  Layout layout;
  SideMap sides;
  LoneBox lone_box;
  SquareSet dead;
  Freeze freeze;
};

DeadlockFinder::DeadlockFinder(const Board& board, const Position& start)
    : tables_(std::make_unique<Tables>(board, start)) {}

DeadlockFinder::~DeadlockFinder() = default;

const SquareSet& DeadlockFinder::dead_squares() const { return tables_->dead; }

std::optional<Deadlock> DeadlockFinder::find(const Position& position, DeadlockKind deepest) {
  Tables& tables = *tables_;
  std::optional<Deadlock> found = tables.on_dead_squares(position);
  if (found || deepest == DeadlockKind::DeadSquare) return found;
  const std::vector<Square> boxes = tables.layout.inside(position.boxes);
  tables.layout.set(boxes, kBox);
  found = tables.frozen_off_goal(tables.freeze.among(tables.layout, boxes));
  tables.layout.clear(boxes, kBox);
  return found;
}

}  // namespace sokoscope

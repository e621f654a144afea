#include "core/solver/hauling/haul.h"

#include <algorithm>

#include "core/solver/hauling/hauler.h"
#include "core/solver/strategies/portfolio.h"

namespace sokoscope {
namespace {

/// With fewer, the search finds shorter solutions as soon.
constexpr int kFewestHauledBoxes = 64;

/// With more than this share of the boxes left over, the level is too tight for hauling.
constexpr int kBoxesPerLeftover = 12;

constexpr Effort kEffortPerLeftoverAndSquare = 3'000;

/// The position of `hauler`, with only the boxes within `margin` of unfinished squares movable.
Grid remainder_of(const Board& board, const Hauler& hauler, std::span<const Square> unfinished,
                  int margin) {
  const Layout& layout = hauler.layout();
  Grid grid(board.height(), board.width());
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Square square = board.square_of(grid.cell_at(index));
    grid[grid.cell_at(index)] = layout.has(square, kSolid) ? kWall : kFloor;
  }
  for (const Square square : unfinished) {
    const Cell centre = board.cell_of(square);
    for (int row = centre.row - margin; row <= centre.row + margin; ++row) {
      for (int column = centre.column - margin; column <= centre.column + margin; ++column) {
        if (grid.contains({row, column}))
          grid[{row, column}] = layout.flags()[board.square_of({row, column})] & (kSolid | kGoal);
      }
    }
  }
  grid[board.cell_of(hauler.player())] |= kPlayer;
  return grid;
}

SearchAnswer search_briefly(const Grid& grid, Effort effort, Budget& budget) {
  const Board board(grid);
  const std::optional<Task> task = task_of(board, board.position_of(grid).value(), budget);
  if (!task) return std::nullopt;
  Portfolio portfolio(*task, kStrategyTable, budget);
  for (const Effort end = budget.effort() + effort; budget.effort() < end;) {
    if (std::optional<SearchAnswer> answer = portfolio.take_turn()) return *answer;
  }
  return std::nullopt;
}

}  // namespace

bool suits_hauling(const Task& task) {
  return std::ssize(task.boxes) >= kFewestHauledBoxes && !task.area.uses(kLabels | kExits);
}

std::optional<Pushes> haul(const Board& board, const Task& task, Budget& budget) {
  Hauler hauler(task, budget);
  hauler.run();
  Pushes pushes = hauler.pushes();
  std::vector<Square> unfinished;
  for (const Square square : task.area.floor()) {
    if (hauler.layout().has(square, kBox) != task.area.has(square, kGoal))
      unfinished.push_back(square);
  }
  const std::int64_t leftovers = std::ssize(unfinished) / 2;
  if (pushes.empty() || leftovers * kBoxesPerLeftover > std::ssize(task.boxes)) return std::nullopt;
  if (leftovers == 0) return pushes;
  for (const int margin : {1, 3}) {
    const SearchAnswer rest = search_briefly(
        remainder_of(board, hauler, unfinished, margin),
        kEffortPerLeftoverAndSquare * leftovers * std::ssize(task.area.floor()), budget);
    if (!rest) continue;
    pushes.insert(pushes.end(), rest->begin(), rest->end());
    return pushes;
  }
  return std::nullopt;
}

}  // namespace sokoscope

#include "tests/support/rule_variants.h"

#include <random>

#include "core/analysis/reach.h"
#include "core/model/rules.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {

Grid variant_of(const PublishedLevel& level, RuleVariant variant) {
  const Board& board = level.puzzle.board;
  Grid grid = board.grid_of(level.puzzle.start);
  std::vector<Cell> area = board.cells_of(play_area(board, level.puzzle.start.player));
  if (variant == RuleVariant::SpareGoal) {
    std::erase_if(area, [&](Cell cell) { return (grid[cell] & (kGoal | kBox)) != 0; });
    grid[area[area.size() / 2]] |= kGoal;
    grid.rules.win = WinRule::AllBoxes;
  } else if (variant == RuleVariant::SpareBox) {
    std::erase_if(area, [&](Cell cell) { return (grid[cell] & kGoal) == 0; });
    grid[area[area.size() / 2]] &= ~kGoal;
    grid.rules.win = WinRule::AllGoals;
  } else if (variant == RuleVariant::TwoColours) {
    for (int count = 0; const Cell box : grid.find(kBox)) {
      grid[box] |= labelled(kBox, 1 + count++ % 2);
    }
    const Puzzle coloured(grid);
    for (const LabelledBox box : play(coloured.board, coloured.start, level.solution).end.labels) {
      grid[board.cell_of(box.square)] |= labelled(kGoal, box.label);
    }
  } else {
    grid.rules.push = kAnyPush;
  }
  return grid;
}

Grid random_jumble(std::uint32_t seed) {
  Grid grid = random_tiny_level(seed, 2);
  std::mt19937 random(~seed);
  grid.rules.win = static_cast<WinRule>(random() % 3);
  grid.rules.ice = static_cast<IceRule>(random() % 2);
  grid.rules.push = std::array{1, 1, 2, kAnyPush}[random() % 4];
  const auto any_cell = [&]() -> Flags& {
    return grid[grid.cell_at(static_cast<int>(random() % grid.cells().size()))];
  };
  for (const Flags kind : {kBox, kGoal, kHole, kHazard, kIce, kPlate, kDoor, kExit}) {
    if (random() % 3 != 0) continue;
    for (auto count = 1 + random() % (kind == kIce   ? 12
                                      : kind == kBox ? 1
                                                     : 2);
         count > 0; --count) {
      Flags& cell = any_cell();
      if (!(cell & kWall) && (kind != kBox || !(cell & kPlayer))) cell |= kind;
    }
  }
  for (const Flags kinds : {kBox | kGoal, kPlate | kDoor}) {
    if (random() % 3 != 0) continue;
    for (const Flags kind : {kinds & (kBox | kPlate), kinds & (kGoal | kDoor)}) {
      const std::vector<Cell> cells = grid.find(kind);
      if (!cells.empty()) grid[cells[random() % cells.size()]] |= labelled(kind, 1);
    }
  }
  return grid;
}

}  // namespace sokoscope

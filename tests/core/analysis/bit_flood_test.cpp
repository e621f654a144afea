#include "core/analysis/bit_flood.h"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/boards.h"

namespace sokoscope {
namespace {

TEST(BitFlood, CoversWhatFloodCoversWhateverTheWidth) {
  std::mt19937 random(1);
  int enclosed = 0;
  for (const int width : {3, 14, 30, 61, 62, 63, 126, 140}) {
    for (int round = 0; round < 20; ++round) {
      Grid grid(12, width);
      for (int index = 0; index < 12 * width; ++index) {
        if (random() % 3 == 0) grid[grid.cell_at(index)] = random() % 2 == 0 ? kWall : kBox;
      }
      grid[grid.cell_at(static_cast<int>(random() % grid.cells().size()))] = kPlayer;
      const Puzzle puzzle(grid);
      Layout layout(puzzle.board, puzzle.start.player);
      const std::vector<Square> boxes = layout.inside(puzzle.start.boxes);
      layout.set(boxes, kBox);
      Flood expected(layout);
      expected.run(layout, puzzle.start.player);
      BitFlood flood(layout);
      flood.run(puzzle.start.player, boxes);
      for (Square square = 0; square < layout.square_count(); ++square)
        ASSERT_EQ(flood.contains(square), expected.contains(square)) << grid;
      EXPECT_EQ(flood.first(), expected.first());
      EXPECT_EQ(flood.covers_all(),
                expected.squares().size() + boxes.size() == layout.floor().size());
      enclosed += !flood.covers_all();
    }
  }
  EXPECT_GT(enclosed, 50);
}

}  // namespace
}  // namespace sokoscope

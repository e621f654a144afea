#include "core/analysis/survey.h"

#include <gtest/gtest.h>

#include <map>

#include "core/analysis/reach.h"
#include "core/analysis/sides.h"
#include "core/model/rules.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"

namespace sokoscope {
namespace {

TEST(Survey, FrozenBoxesOnGoalsAndOffThem) {
  const Puzzle puzzle("*$ . \n @$. \n     ");
  EXPECT_EQ(puzzle.board.cells_of(frozen_boxes(puzzle.board, puzzle.start)),
            (std::vector<Cell>{{0, 0}, {0, 1}}));
}

TEST(Survey, CorralsWithTheirFences) {
  const Puzzle puzzle("@$ .$.# ");
  const std::vector<Corral> corrals = corrals_of(puzzle.board, puzzle.start);
  ASSERT_EQ(corrals.size(), 2);
  EXPECT_EQ(corrals[0].floor, (std::vector<Cell>{{0, 2}, {0, 3}}));
  EXPECT_EQ(corrals[0].fence, (std::vector<Cell>{{0, 1}, {0, 4}}));
  EXPECT_EQ(corrals[1].floor, (std::vector<Cell>{{0, 5}}));
}

TEST(Survey, PushDistances) {
  const Puzzle puzzle("@$ .  ");
  const std::vector<int> distances = push_distances(puzzle.board, puzzle.start);
  const auto row = distances.begin() + puzzle.board.square_of({0, 0});
  EXPECT_EQ(std::vector(row, row + 6), (std::vector{-1, 2, 1, 0, 1, -1}));
}

/// For each square, the least (pushes, moves) that bring `box` there, by trying every move.
std::map<Square, std::pair<int, int>> costs_by_trial(const Puzzle& puzzle, Square box) {
  std::map<Square, std::pair<int, int>> costs;
  std::map<std::pair<Square, Square>, bool> seen;
  std::multimap<std::pair<int, int>, std::pair<Position, Square>> queue{{{}, {puzzle.start, box}}};
  for (; !queue.empty(); queue.erase(queue.begin())) {
    const auto& [cost, state] = *queue.begin();
    if (std::exchange(seen[{state.first.player, state.second}], true)) continue;
    costs.emplace(state.second, cost);
    for (const Direction direction : kDirections) {
      Position next = state.first;
      const StepResult result = step(puzzle.board, next, direction);
      if (result == StepResult::Walked) {
        queue.insert({{cost.first, cost.second + 1}, {next, state.second}});
      } else if (result == StepResult::Pushed && next.player == state.second) {
        queue.insert({{cost.first + 1, cost.second + 1},
                      {next, state.second + puzzle.board.offset(direction)}});
      }
    }
  }
  return costs;
}

TEST(Survey, OneBoxGoesWhereTrialTakesItAndAsCheaply) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const Grid grid = random_tiny_level(seed);
    const Puzzle puzzle(grid);
    const Square box = puzzle.board.square_of(grid.find(kBox).back());
    const auto costs = costs_by_trial(puzzle, box);
    const SquareSet targets = push_targets(puzzle.board, puzzle.start, box);
    for (Square target = 0; target < puzzle.board.square_count(); ++target) {
      if (target == box) continue;
      const std::optional<Moves> moves = push_to(puzzle.board, puzzle.start, box, target);
      ASSERT_EQ(targets.contains(target), costs.contains(target)) << grid;
      ASSERT_EQ(moves.has_value(), costs.contains(target)) << grid;
      if (!moves) continue;
      const Playback playback = play(puzzle.board, puzzle.start, *moves);
      ASSERT_TRUE(playback.end.boxes.contains(target)) << grid;
      ASSERT_EQ(std::pair(playback.pushes, static_cast<int>(moves->size())), costs.at(target))
          << grid;
    }
  }
}

TEST(Sides, AgreeWithAFlood) {
  for (std::uint32_t seed = 0; seed < 1'000; ++seed) {
    const Puzzle puzzle(random_tiny_level(seed, 6));
    const Layout layout(puzzle.board, puzzle.start.player);
    const std::vector<Square> boxes = layout.inside(puzzle.start.boxes);
    SideMap sides(layout);
    sides.set_boxes(boxes);
    for (int index = 0; index < std::ssize(boxes); ++index) {
      sides.lift(index);
      for (int side = 0; side < 4; ++side) {
        Position position = puzzle.start;
        position.player = boxes[index] + layout.offset(side);
        if (layout.has(position.player, kWall) || position.boxes.contains(position.player))
          continue;
        const SquareSet reach = player_reach(puzzle.board, position);
        int joined = 0;
        for (int other = 0; other < 4; ++other) {
          joined |= reach.contains(boxes[index] + layout.offset(other)) << other;
        }
        ASSERT_EQ(sides.at(boxes[index]).joined[side], joined) << puzzle.board.grid_of(position);
      }
    }
  }
}

}  // namespace
}  // namespace sokoscope
